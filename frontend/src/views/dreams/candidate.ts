import { html } from "lit";

import { badge } from "../../ui/widgets";
import { claimLink } from "./run";
import { lackName, signalName, t } from "./strings";
import type { Candidate } from "./types";

const percent = (share: number) => Math.round(share * 100);

/** A candidate with its six signals, and what it lacks. */
export const candidate = (each: Candidate) =>
  html`<div class="stack">
    ${claimLink(each)}
    <div class="signals">
      ${Object.entries(each.signals).map(
        ([name, { value, weight }]) =>
          html`<label title=${t("weight", { percent: percent(weight) })}>
            <span class="muted">${signalName.or(name)}</span>
            <progress max="100" value=${percent(value)}>${percent(value)} %</progress>
          </label>`,
      )}
    </div>
    <div class="row">
      ${each.lacks.length ? "" : badge(t("ready"), "good")}
      ${(
        [
          ["score", t("score", { score: each.score, needed: each.needs.score })],
          ["recalls", t("recalls", { has: each.recalls, needed: each.needs.recalls })],
          ["queries", t("queries", { has: each.queries, needed: each.needs.queries })],
        ] as const
      ).map(([gate, text]) => badge(text, each.lacks.includes(gate) ? "" : "good"))}
      ${each.lacks
        .filter((lack) => !(lack in each.needs))
        .map((lack) => badge(lackName.or(lack), "warn"))}
    </div>
  </div>`;
