import { css, html, nothing } from "lit";

import { href } from "../../core/app";
import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import type { Step } from "../../ui/plan";
import { withSlots } from "../../ui/slots";
import { ago } from "../../ui/time";
import { badge, type Tone } from "../../ui/widgets";

export type Verdict = "confirm" | "refute" | "reject" | "withdraw";

export interface Experience {
  id: string;
  text: string;
  language: string;
  at: string;
  area_id: string | null;
  private: boolean;
  source: "llm" | "matcher" | "taught" | "eve";
  status: string;
  plan: Step[];
  /** Rejecting it would keep its plan from running. */
  can_reject?: boolean;
}

export interface Judged {
  /** Set if the plan is right, but may not run until it is approved. */
  approval_id: string | null;
}

export const words = strings({
  right: ["Right", "Richtig"],
  wrong: ["Wrong", "Falsch"],
  reject: ["Reject", "Ablehnen"],
  rejectHint: ["Do not learn from this", "Daraus nichts lernen"],
  withdraw: ["Withdraw", "Zurücknehmen"],
  undo: ["Undo", "Rückgängig"],
  why: ["Why?", "Warum?"],
  private: ["Only you see this", "Nur für dich sichtbar"],
  toApprovals: ["To approvals", "Zu den Freigaben"],
  quoted: ["“{text}”", "„{text}“"],
});

/** What a toast says after a verdict. */
export const said = strings({
  confirm: ["Right: “{text}”", "Richtig: „{text}“"],
  refute: ["Wrong: “{text}”", "Falsch: „{text}“"],
  reject: ["Rejected: “{text}”", "Abgelehnt: „{text}“"],
  withdraw: ["Withdrawn: “{text}”", "Zurückgenommen: „{text}“"],
  sensitive: [
    "Right, but it runs only once you approve it.",
    "Richtig, läuft aber erst, wenn du es freigibst.",
  ],
});

const sourceName = strings({
  eve: ["EVE worked it out", "Von EVE erschlossen"],
  llm: ["The LLM did this", "Vom LLM ausgeführt"],
  matcher: ["Home Assistant did this", "Von Home Assistant ausgeführt"],
});

const statusName = strings({
  open: ["Still learning", "Wird noch gelernt"],
  automatic: ["Confirmed automatically", "Automatisch bestätigt"],
  confirm: ["Confirmed by a person", "Von Hand bestätigt"],
  taught: ["Taught", "Beigebracht"],
  refute: ["Marked wrong", "Als falsch markiert"],
  suspend: ["Corrected or reversed", "Korrigiert oder rückgängig gemacht"],
  reject: ["Rejected", "Abgelehnt"],
});

const TONES: Record<string, Tone> = {
  automatic: "info",
  confirm: "good",
  taught: "good",
  refute: "bad",
  suspend: "warn",
};

export const status = (item: Experience) => badge(statusName.or(item.status), TONES[item.status]);

export const sentence = (text: string) =>
  html`<p class="sentence text">${withSlots(words("quoted", { text }))}</p>`;

/** Who acted, where and when. */
export function origin(hass: Hass, item: Experience) {
  const parts = [
    sourceName.has(item.source) && sourceName(item.source),
    hass.areas[item.area_id ?? ""]?.name,
    item.private && words("private"),
  ].filter(Boolean);
  return html`<span class="origin muted text">
    ${parts.map((part) => `${part} · `)}${ago(hass, item.at)}
  </span>`;
}

/** The link to an experience's turn. What was taught had none. */
export const why = (item: Experience) =>
  item.source === "taught"
    ? nothing
    : html`<a class="why" href=${href(`turn/${item.id}`)}>${words("why")}</a>`;

export const experienceStyles = css`
  .sentence {
    font-size: 17px;
    font-weight: 500;
    line-height: 1.35;
  }
  .origin {
    font-size: 12px;
  }
  .why {
    display: inline-flex;
    align-items: center;
    min-height: 40px;
    padding: 0 12px;
    font-weight: 500;
  }
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 8px 16px;
  }
  .entry > .stack {
    flex: 1 1 300px;
    gap: 4px;
  }
  h3 {
    padding: 0 8px;
  }
  .intro {
    padding: 0 8px;
    color: var(--secondary-text-color);
  }
`;
