import { css, html, nothing } from "lit";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { formatTime } from "../../ui/time";
import { type Day, lineThrough, pointsOf, shareOf } from "./line";

const t = strings({
  summary: [
    "The share of sentences that EVE handled itself, day by day: {first} on {from}, {last} on {to}.",
    "Anteil der Sätze, die EVE selbst erledigt hat, Tag für Tag: {first} am {from}, {last} am {to}.",
  ],
  quiet: [
    "Nobody spoke to EVE in this period.",
    "In diesem Zeitraum hat niemand mit EVE gesprochen.",
  ],
  table: ["Show as a table", "Als Tabelle anzeigen"],
  day: ["Day", "Tag"],
  turns: ["Sentences", "Sätze"],
  local: ["By EVE", "Von EVE"],
  share: ["Share", "Anteil"],
  point: ["{day}: {local} of {turns}", "{day}: {local} von {turns}"],
});

export const percent = (hass: Hass, share: number) =>
  share.toLocaleString(hass.locale.language, { style: "percent" });

/** The days are the home's own, so no time zone may shift them. */
const dateOf = (hass: Hass, { day }: Day) =>
  formatTime(hass, day, { day: "numeric", month: "short", timeZone: "UTC" });

/** Today is drawn apart: it is not over, and a few turns swing it far. */
function drawing(hass: Hass, days: readonly Day[]) {
  const points = pointsOf(days);
  const title = (day: Day) =>
    t("point", { day: dateOf(hass, day), local: day.local_turns, turns: day.turns });
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100"></path>
      <path class="line" d=${lineThrough(points.slice(0, -1))}></path>
      <path class="line today" d=${lineThrough(points.slice(-2))}></path>
    </svg>
    ${points.map((point) =>
      point
        ? html`<i
            class="point"
            style="left: ${point.x}%; top: ${point.y}%"
            title=${title(point.day)}
          ></i>`
        : nothing,
    )}`;
}

const table = (hass: Hass, days: readonly Day[]) =>
  html`<details>
    <summary>${t("table")}</summary>
    <table>
      <thead>
        <tr>
          ${(["day", "turns", "local", "share"] as const).map((key) => html`<th scope="col">${t(key)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${[...days].reverse().map(
          (day) =>
            html`<tr>
              <th scope="row">${dateOf(hass, day)}</th>
              <td>${day.turns}</td>
              <td>${day.local_turns}</td>
              <td>${percent(hass, shareOf(day))}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </details>`;

/** The share handled locally for each day, as a picture and as a table. */
export function plot(hass: Hass, days: readonly Day[]) {
  const used = days.filter((day) => day.turns);
  const [first, last] = [used[0], used.at(-1)];
  if (!first || !last) return html`<p class="notice">${t("quiet")}</p>`;
  const summary = t("summary", {
    first: percent(hass, shareOf(first)),
    from: dateOf(hass, first),
    last: percent(hass, shareOf(last)),
    to: dateOf(hass, last),
  });
  const ticks = [days[0], days[days.length >> 1], days.at(-1)];
  return html`<div class="plot muted" role="img" aria-label=${summary}>
      <div class="shares">
        ${[1, 0.5, 0].map((share) => html`<span>${percent(hass, share)}</span>`)}
      </div>
      <div class="canvas" style="--days: ${days.length}">${drawing(hass, days)}</div>
      <div class="dates">${ticks.map((day) => html`<span>${day && dateOf(hass, day)}</span>`)}</div>
    </div>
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
  .canvas {
    position: relative;
  }
  .canvas svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .canvas path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--divider-color);
  }
  .line {
    stroke: var(--primary-color);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .today {
    stroke-dasharray: 2 5;
    opacity: 0.6;
  }
  .point {
    position: absolute;
    width: clamp(3px, 70% / var(--days), 8px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--primary-color);
    translate: -50% -50%;
  }
  summary {
    padding: 10px 0;
    color: var(--eve-accent);
    cursor: pointer;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 0;
    border-top: 1px solid var(--divider-color);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    color: var(--secondary-text-color);
  }
`;
