import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import { href } from "../../core/app";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { claimLink, type NamedClaim } from "../../views/timeline/claim-link";
import { plan, type Step } from "../plan";
import { shared } from "../styles";
import { ago } from "../time";
import { detailRemedyText, detailText } from "./details";
import { reasonText, remedyText } from "./reasons";
import "./remedies";
import type { Remedy } from "./remedies";
import { correctionText, stageText } from "./stages";
import { type Word, wordRoles } from "./words";

/** What is left of a decision when its words are gone. */
export interface Summary {
  decision: "act" | "advise" | "forward" | "remember" | "snapshot" | "tell";
  stage: string | null;
  reason: string | null;
  detail?: string | null;
}

export interface Decision extends Summary {
  words: Word[];
  plan: Step[];
  /** What Home Assistant's matcher would do. */
  instead: Step[];
  /** What holds the plan back. */
  claims: NamedClaim[];
  /** The names of what is not exposed or unavailable. */
  devices?: string[];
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

/** A dry run. */
export interface Tried extends Decision {
  text: string;
  language: string;
  remedies: Remedy[];
  teachable: boolean;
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
  instead: ["What Home Assistant would do", "Was Home Assistant tun würde"],
  claims: ["What EVE was told", "Was EVE erfahren hat"],
  devices: ["This is about: {names}", "Es geht um: {names}"],
  resume: ["Resume learning, and say it again.", "Setz das Lernen fort und sag es noch einmal."],
});

/** Says why EVE decided as it did. A pause adds to the reason, and any other detail replaces it. */
export function why({ stage, reason, detail }: Partial<Summary>): string {
  const main = reason ? reasonText.or(reason) : stage ? stageText.or(stage) : t("remember");
  if (detail === "paused") return `${main} ${detailText(detail)}`;
  return detail ? detailText.or(detail) : main;
}

function advice({ decision, stage, reason, detail }: Summary): string {
  if (decision === "advise") return t("advising");
  if (decision === "tell") return correctionText.or("built_in");
  if (decision === "remember" && detail === "paused") return t("resume");
  if (detail) return detailRemedyText.or(detail);
  return reason ? remedyText.or(reason) : stage ? correctionText.or(stage) : "";
}

const section = (title: string, content: unknown) =>
  html`<section>
    <h3>${title}</h3>
    ${content}
  </section>`;

/** A decision: why, what would change it, each word's role, the plan and the evidence. */
@customElement("eve-decision")
export class DecisionPart extends Part {
  @property({ attribute: false }) decision!: Decision | Tried;
  @property({ attribute: false }) remedies: readonly Remedy[] = [];
  /** All of it; all but the advice; no words and no evidence; or the advice alone. */
  @property() shows: "all" | "past" | "gist" | "advice" = "all";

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

  private buttons() {
    const { app, decision, remedies } = this;
    if (!remedies.length) return nothing;
    const tried = "text" in decision ? decision : undefined;
    return html`<eve-remedies .app=${app} .remedies=${remedies} .tried=${tried}></eve-remedies>`;
  }

  private claims() {
    return html`<ul class="list" aria-label=${t("claims")}>
      ${this.decision.claims.map((claim) => html`<li>${claimLink(claim)}</li>`)}
    </ul>`;
  }

  private grounds() {
    const { decision, app } = this;
    const isFull = this.shows !== "gist";
    const planTitle = t(decision.decision === "forward" ? "heldBack" : "plan");
    const hasEvidence = decision.evidence.length || decision.withheld.length;
    return html`${decision.claims.length ? section(t("claims"), this.claims()) : nothing}
    ${decision.answer ? section(t("answer"), this.answer(decision.answer)) : nothing}
    ${decision.instead.length ? section(t("instead"), plan(app.hass, decision.instead)) : nothing}
    ${isFull && decision.words.length ? section(t("words"), this.words()) : nothing}
    ${decision.plan.length ? section(planTitle, plan(app.hass, decision.plan)) : nothing}
    ${isFull && hasEvidence ? section(t("evidence"), this.evidence()) : nothing}`;
  }

  override render() {
    const { decision, shows } = this;
    const names = decision.devices?.join(", ");
    return html`<div class="stack">
      <div>
        ${shows === "advice" ? nothing : html`<p class="why">${why(decision)}</p>`}
        ${names ? html`<p class="text">${t("devices", { names })}</p>` : nothing}
        ${shows === "past" ? nothing : html`<p class="muted">${advice(decision)}</p>`}
      </div>
      ${this.buttons()} ${shows === "advice" ? nothing : this.grounds()}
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
