import { mdiCheck, mdiCheckAll, mdiClose } from "@mdi/js";
import { css, html } from "lit";

import { href } from "../../core/app";
import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { plan } from "../../ui/plan";
import { icon } from "../../ui/widgets";
import { origin, sentence, type Verdict, why, words } from "./experience";
import type { Row } from "./queue";

export const LEAVING_MS = 220;

const t = strings({
  settled: ["No longer needs a verdict", "Hat sich erledigt"],
  done: ["All done", "Alles erledigt"],
  checked: [
    "You have checked one sentence.|You have checked {count} sentences.",
    "Du hast einen Satz geprüft.|Du hast {count} Sätze geprüft.",
  ],
  empty: [
    "When a new sentence leads to an action, it appears here.",
    "Sobald ein neuer Satz zu einer Aktion führt, erscheint er hier.",
  ],
  teach: ["Teach a phrase", "Einen Satz beibringen"],
});

export function reviewRow(hass: Hass, row: Row, judge: (verdict: Verdict) => void) {
  const { item, settled = false } = row;
  const button = (verdict: Verdict, tone: string, path: string, label: string) =>
    html`<button class=${tone} ?disabled=${settled} @click=${() => judge(verdict)}>
      ${icon(path)}${label}
    </button>`;
  return html`<li
    class="card ${row.leaving ? `leaving ${row.leaving}` : ""} ${settled ? "settled" : ""}"
    tabindex="-1"
    aria-label=${item.text}
  >
    <div class="what">${sentence(item.text)}${plan(hass, item.plan)}</div>
    <div class="verdicts">
      ${button("refute", "bad", mdiClose, words("wrong"))}
      ${button("confirm", "good", mdiCheck, words("right"))}
      ${settled ? html`<span class="muted">${t("settled")}</span>` : ""}
    </div>
    <div class="aside">
      <span class="grow">${origin(hass, item)}</span>
      ${why(item)}
      <button
        class="plain"
        title=${words("rejectHint")}
        ?hidden=${!item.can_reject}
        ?disabled=${settled}
        @click=${() => judge("reject")}
      >
        ${words("reject")}
      </button>
    </div>
  </li>`;
}

export const allDone = (count: number) =>
  html`<div class="card stack done good" tabindex="-1">
    ${icon(mdiCheckAll)}
    <h2>${t("done")}</h2>
    <p class="muted">${count ? t("checked", { count }) : ""} ${t("empty")}</p>
    <a class="button info" href=${href("learning", { tab: "teach" })}>${t("teach")}</a>
  </div>`;

export const reviewStyles = css`
  ul {
    padding: 0;
    /* A row that slides out must not widen the page. */
    overflow-x: clip;
  }
  li.card {
    display: grid;
    gap: 4px 24px;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 4px;
    outline-offset: -2px;
    scroll-margin: 72px 0 88px;
  }
  .what {
    display: grid;
    gap: 4px;
    margin-bottom: 8px;
  }
  .verdicts {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-self: start;
    gap: 12px;
  }
  .verdicts button {
    min-height: 56px;
    border-radius: 16px;
    font-size: 16px;
    touch-action: manipulation;
    user-select: none;
  }
  .verdicts span {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .settled .verdicts button {
    visibility: hidden;
  }
  .settled .what {
    opacity: 0.5;
  }
  .aside {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    margin-inline-end: -8px;
    line-height: 1.2;
  }
  .aside button {
    padding: 0 12px;
  }
  li.leaving {
    background: color-mix(in srgb, var(--tone, gray) 24%, var(--card-background-color));
    opacity: 0;
    transition:
      opacity ${LEAVING_MS}ms ease-in,
      translate ${LEAVING_MS}ms ease-in;
  }
  li.confirm {
    --tone: var(--success-color);
    translate: 30%;
  }
  li.refute {
    --tone: var(--error-color);
    translate: -30%;
  }
  /* It takes no room, or its coming would push the rows down. */
  .fresh {
    position: sticky;
    z-index: 3;
    top: calc(var(--header-height, 56px) + var(--safe-area-inset-top, 0px) + 4px);
    height: 0;
    text-align: end;
  }
  .fresh + .intro {
    margin-top: -12px;
  }
  .fresh button {
    background: var(--primary-color);
    color: var(--text-primary-color);
    box-shadow: 0 2px 8px rgb(0 0 0 / 30%);
  }
  .done {
    justify-items: center;
    padding: 40px 24px;
    text-align: center;
  }
  .done .icon {
    width: 80px;
    height: 80px;
    padding: 18px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 16%, transparent);
    color: var(--tone);
  }
  .keys {
    display: block;
    font-size: 12px;
  }
  @media (hover: none), (max-width: 700px) {
    .keys {
      display: none;
    }
  }
  @media (min-width: 701px) {
    li.card {
      grid-template-columns: minmax(0, 1fr) 280px;
    }
    .what {
      margin: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    li.leaving {
      translate: none;
    }
  }
`;
