import { css, html, nothing } from "lit";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { openable } from "../../ui/disclosure";
import { formatTime } from "../../ui/time";
import { type Answered, ANSWERERS, type Day, shownFor, sumOf, totalOf } from "./days";

const t = strings({
  matcher: ["Home Assistant", "Home Assistant"],
  eve: ["EVE", "EVE"],
  llm: ["The LLM", "Das LLM"],
  nobody: ["Nobody", "Niemand"],
  unsorted: ["Home Assistant or nobody", "Home Assistant oder niemand"],
  figures: ["Shares of all sentences", "Anteile an allen Sätzen"],
  sentences: ["{count} sentence|{count} sentences", "{count} Satz|{count} Sätze"],
  summary: [
    "Who answered, day by day. EVE's share of sentences: {first} on {from}, {last} on {to}.",
    "Wer geantwortet hat, Tag für Tag. Der Anteil von EVE: {first} am {from}, {last} am {to}.",
  ],
  quiet: ["Nobody spoke in this period.", "In diesem Zeitraum hat niemand etwas gesagt."],
  partial: [
    "Up to {day}, what Home Assistant answered before EVE was asked is missing from these figures.",
    "Bis zum {day} fehlt in diesen Zahlen, was Home Assistant beantwortet hat, bevor EVE gefragt wurde.",
  ],
  table: ["Show as a table", "Als Tabelle anzeigen"],
  day: ["Day", "Tag"],
});

const percent = (hass: Hass, share: number) =>
  share.toLocaleString(hass.locale.language, { style: "percent" });

/** The days are the home's own, so no time zone may shift them. */
const dateOf = (hass: Hass, { day }: Day) =>
  formatTime(hass, day, { day: "numeric", month: "short", timeZone: "UTC" });

const figures = (hass: Hass, sum: Answered) =>
  html`<ul class="figures" aria-label=${t("figures")}>
    ${shownFor(sum).map(
      (who) =>
        html`<li>
          <span class="swatch ${who}"></span>${t(who)}
          <b>${percent(hass, sum[who] / totalOf(sum))}</b>
          <small class="muted">${t("sentences", { count: sum[who] })}</small>
        </li>`,
    )}
  </ul>`;

/** A day without sentences stays empty. */
function bar(hass: Hass, day: Day) {
  const { answered } = day;
  const present = ANSWERERS.filter((who) => answered[who]);
  const counts = present.map((who) => `${t(who)}: ${answered[who]}`);
  const share = (count: number) => (100 * count) / totalOf(answered);
  return html`<div class="bar" title=${[dateOf(hass, day), ...counts].join("\n")}>
    ${present.map((who) => html`<i class=${who} style="height: ${share(answered[who])}%"></i>`)}
  </div>`;
}

function table(hass: Hass, days: readonly Day[]) {
  const columns = shownFor(sumOf(days));
  return openable(
    "table",
    t("table"),
    html`<table>
      <thead>
        <tr>
          ${(["day", ...columns] as const).map((key) => html`<th scope="col">${t(key)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${[...days].reverse().map(
          (day) =>
            html`<tr>
              <th scope="row">${dateOf(hass, day)}</th>
              ${columns.map((who) => html`<td>${day.answered[who]}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>`,
  );
}

/** Who answered in a period: in all, and for each day as a picture and as a table. */
export function plot(hass: Hass, days: readonly Day[]) {
  const used = days.filter((day) => totalOf(day.answered));
  const first = used[0];
  const last = used.at(-1);
  if (!first || !last) return html`<p class="notice">${t("quiet")}</p>`;
  const shareOfEve = ({ answered }: Day) => percent(hass, answered.eve / totalOf(answered));
  const summary = t("summary", {
    first: shareOfEve(first),
    from: dateOf(hass, first),
    last: shareOfEve(last),
    to: dateOf(hass, last),
  });
  const ticks = [days[0], days[days.length >> 1], days.at(-1)];
  const partial = days.filter((day) => day.partial).at(-1);
  return html`${figures(hass, sumOf(days))}
    <div class="plot muted" role="img" aria-label=${summary}>
      <div class="shares">
        ${[1, 0.5, 0].map((share) => html`<span>${percent(hass, share)}</span>`)}
      </div>
      <div class="bars" style="--days: ${days.length}">${days.map((day) => bar(hass, day))}</div>
      <div class="dates">${ticks.map((day) => html`<span>${day && dateOf(hass, day)}</span>`)}</div>
    </div>
    ${partial ? html`<p class="muted">${t("partial", { day: dateOf(hass, partial) })}</p>` : nothing}
    ${table(hass, used)}`;
}

export const plotStyles = css`
  .plot {
    display: grid;
    grid-template: 180px auto / auto minmax(0, 1fr);
    gap: 8px;
    margin-top: 8px;
    font-size: 12px;
  }
  .shares,
  .dates {
    display: flex;
    justify-content: space-between;
  }
  .shares {
    flex-direction: column;
    margin: -8px 0;
    line-height: 16px;
    text-align: end;
  }
  .dates {
    grid-column: 2;
    direction: ltr;
  }
  .bars {
    display: flex;
    gap: min(4px, 20% / var(--days));
    border-bottom: 1px solid var(--divider-color);
    direction: ltr;
  }
  .bar {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden;
    border-radius: 3px 3px 0 0;
  }
  .bar i,
  .swatch {
    background: var(--answerer);
  }
  .swatch {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 6px;
    border-radius: 2px;
  }
  .matcher {
    --answerer: var(--success-color);
  }
  .eve {
    --answerer: var(--primary-color);
  }
  .llm {
    --answerer: var(--warning-color);
  }
  .nobody {
    --answerer: var(--error-color);
  }
  .unsorted {
    --answerer: var(--disabled-text-color);
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 12px;
    padding: 0;
    list-style: none;
  }
  .figures b {
    display: block;
    font-size: clamp(22px, 5vw, 32px);
    font-weight: 400;
    line-height: 1.2;
  }
  .figures small {
    display: block;
  }
  summary {
    padding: 10px 0;
    color: var(--eve-accent);
    cursor: pointer;
  }
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 2px;
    overflow-wrap: break-word;
    border-top: 1px solid var(--divider-color);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    font-size: 12px;
    color: var(--secondary-text-color);
  }
`;
