import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import { href } from "../../core/app";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { plan, type Step } from "../plan";
import { shared } from "../styles";
import { ago } from "../time";
import { reasonText, remedyText } from "./reasons";
import { correctionText, stageText } from "./stages";
import { type Word, wordRoles } from "./words";

/** What is left of a decision when its words are gone. */
export interface Summary {
  decision: "act" | "advise" | "forward" | "remember" | "snapshot" | "tell";
  stage: string | null;
  reason: string | null;
}

export interface Decision extends Summary {
  words: Word[];
  plan: Step[];
  /** What EVE says to a question, and what it reads for that. */
  answer?: {
    speech: string;
    reading: { asks: keyof typeof ASKS } | null;
    entities: { entity_id: string; name: string }[];
  };
  evidence: { id: string | null; text: string; at: string | null }[];
  /** Whose other sentences were evidence. */
  withheld: ("private" | "household")[];
}

const ASKS = {
  value: ["Asks for a value", "Fragt nach einem Wert"],
  state: ["Asks for a state", "Fragt nach einem Zustand"],
  items: ["Asks what is on a list", "Fragt, was auf einer Liste steht"],
  has_item: ["Asks whether something is on a list", "Fragt, ob etwas auf einer Liste steht"],
  time_left: ["Asks how long the timer has left", "Fragt nach der Restzeit des Timers"],
  playing: ["Asks what is playing", "Fragt, was gerade läuft"],
} as const;

const t = strings({
  ...ASKS,
  answer: ["EVE's answer", "Die Antwort von EVE"],
  remember: [
    "The sentence asks EVE to remember something.",
    "Der Satz bittet EVE, sich etwas zu merken.",
  ],
  advising: [
    "EVE is set to only advise the LLM. Change the mode in its options to let it act.",
    "EVE soll das LLM nur beraten. Ändere den Modus in den Optionen, damit EVE selbst handelt.",
  ],
  words: ["What each word stands for", "Wofür jedes Wort steht"],
  asAWhole: [
    "Here the sentence counts as a whole, whatever its words mean elsewhere.",
    "Hier zählt der Satz als Ganzes, egal was seine Wörter sonst bedeuten.",
  ],
  plan: ["EVE's plan", "Der Plan von EVE"],
  heldBack: ["The plan that EVE holds back", "Der Plan, den EVE zurückhält"],
  evidence: ["Learned from", "Gelernt aus"],
  primer: ["From the primer", "Aus dem Grundwortschatz"],
  private: ["A private sentence", "Ein privater Satz"],
  household: ["A sentence of the household", "Ein Satz aus dem Haushalt"],
  review: ["Review examples", "Beispiele prüfen"],
  approvals: ["Go to the approvals", "Zu den Freigaben"],
  teach: ["Teach a sentence", "Satz beibringen"],
});

const TEACHABLE = [
  ...["statement", "unknown_word", "missing_evidence", "conflicting_evidence", "ambiguous"],
  ...["live_state", "not_repeatable", "suspended", "refuted"],
];

/** Says in one sentence why EVE decided as it did. */
export function why({ stage, reason }: Partial<Summary>): string {
  return reason ? reasonText.or(reason) : stage ? stageText.or(stage) : t("remember");
}

function remedy({ decision, stage, reason }: Summary): string {
  if (decision === "advise") return t("advising");
  if (decision === "tell") return correctionText.or("built_in");
  return reason ? remedyText.or(reason) : stage ? correctionText.or(stage) : "";
}

/** The tab of the Learning view where an admin can change the decision. */
function tabFor({ decision, stage, reason }: Summary) {
  if (decision === "tell") return undefined;
  if (reason === "needs_approval") return "approvals";
  if (reason) return TEACHABLE.includes(reason) ? "teach" : undefined;
  return stage && stage !== "undo" && stage !== "follow_up" ? "review" : undefined;
}

const section = (title: string, content: unknown) =>
  html`<section>
    <h3>${title}</h3>
    ${content}
  </section>`;

/** A decision: why, what would change it, each word's role, the plan and the evidence. */
@customElement("eve-decision")
export class DecisionPart extends Part {
  @property({ attribute: false }) decision!: Decision;

  private words() {
    const { words, stage } = this.decision;
    return html`${wordRoles(this.app.hass, t("words"), words)}
      <p class="muted note" ?hidden=${stage !== "taught" && stage !== "exact"}>
        ${t("asAWhole")}
      </p>`;
  }

  private answer({ speech, reading, entities }: NonNullable<Decision["answer"]>) {
    const names = entities.map(({ name }) => name).join(", ");
    return html`<p class="text">${speech}</p>
      <p class="muted">${[reading && t(reading.asks), names].filter(Boolean).join(": ")}</p>`;
  }

  private evidence() {
    const { evidence, withheld } = this.decision;
    return html`<ul class="list" aria-label=${t("evidence")}>
      ${evidence.map(
        ({ id, text, at }) =>
          html`<li>
            ${id ? html`<a class="text" href=${href(`turn/${id}`)}>${text}</a>` : html`<span class="text">${text}</span>`}
            <span class="muted">${at ? ago(this.app.hass, at) : t("primer")}</span>
          </li>`,
      )}
      ${withheld.map((whose) => html`<li class="muted">${t(whose)}</li>`)}
    </ul>`;
  }

  override render() {
    const { decision, app } = this;
    const tab = app.isAdmin && tabFor(decision);
    const planTitle = t(decision.decision === "forward" ? "heldBack" : "plan");
    return html`<div class="stack">
      <div>
        <p class="why">${why(decision)}</p>
        <p class="muted">${remedy(decision)}</p>
      </div>
      ${decision.answer ? section(t("answer"), this.answer(decision.answer)) : nothing}
      ${decision.words.length ? section(t("words"), this.words()) : nothing}
      ${decision.plan.length ? section(planTitle, plan(app.hass, decision.plan)) : nothing}
      ${decision.evidence.length || decision.withheld.length ? section(t("evidence"), this.evidence()) : nothing}
      ${tab ? html`<div><a class="button" href=${href("learning", { tab })}>${t(tab)}</a></div>` : nothing}
    </div>`;
  }

  static override styles = [
    shared,
    css`
      .why {
        margin-bottom: 2px;
        font-size: 16px;
      }
      h3 {
        margin: 4px 0 6px;
        font-size: 14px;
      }
      .note {
        margin-top: 6px;
      }
      .words {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        padding: 0;
        list-style: none;
      }
      .words li {
        display: grid;
        padding: 4px 10px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--tone, var(--secondary-text-color)) 14%, transparent);
      }
      .words b {
        font-size: 16px;
        font-weight: 500;
      }
      .list > li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 12px;
        min-height: 40px;
        padding: 0;
      }
      .list a {
        padding: 10px 0;
      }
      time {
        white-space: nowrap;
      }
    `,
  ];
}
