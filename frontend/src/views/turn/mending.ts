import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { type Decision, type Tried, why } from "../../ui/decision";
import { once } from "../../ui/decision/once";
import { outcome } from "../../ui/decision/outcome";
import type { Remedy } from "../../ui/decision/remedies";
import { loaded } from "../../ui/widgets";
import { teachLink } from "../learning/links";

type Verdict = "confirm" | "refute" | "withdraw";

interface Options {
  /** Missing if the words are gone, or meant nothing without the turn before. */
  now: Tried | null;
  remedies: Remedy[];
  verdict: "confirm" | "refute" | "reject" | "suspend" | null;
  /** Those that would change something. */
  verdicts: Verdict[];
}

const t = strings({
  judge: ["Was that right?", "War das richtig?"],
  now: ["If it is said now", "Wenn es jetzt gesagt wird"],
  change: ["What you can do", "Was du tun kannst"],
  confirm: ["Right", "Richtig"],
  refute: ["Wrong", "Falsch"],
  withdraw: ["Take back", "Zurücknehmen"],
  teach: ["Teach", "Beibringen"],
});

const verdictText = strings({
  confirm: ["This is marked as right.", "Das ist als richtig markiert."],
  refute: ["This is marked as wrong.", "Das ist als falsch markiert."],
  reject: ["EVE was told to learn nothing from this.", "EVE soll daraus nichts lernen."],
  suspend: ["This was corrected afterwards.", "Das wurde danach korrigiert."],
});

const TONES = { confirm: "good", refute: "bad", withdraw: "" };

const gist = (decision: Decision) =>
  JSON.stringify([decision.decision, why(decision), decision.plan, decision.answer?.speech]);

/** Right, Wrong and Teach for one turn, what its sentence would do now, and the remedies. */
@customElement("eve-mending")
export class Mending extends Part {
  @property() turnId = "";
  /** Where the teach form finds what was done. */
  @property() experienceId?: string;
  @property({ attribute: false }) decided: Decision | null = null;
  private readonly options = new Live<Options>(this, "remedies", ["learning", "claims"], () => ({
    turn_id: this.turnId,
  }));

  private judge(verdict: Verdict): void {
    const fields = { experience_id: this.turnId, verdict };
    void once(this.app, () => this.app.act("learning/judge", fields));
  }

  private judging({ now, verdict, verdicts }: Options) {
    const { experienceId } = this;
    const teach = now?.teachable && teachLink({ ...now, experienceId });
    if (!verdicts.length && !teach) return nothing;
    return html`<section class="card stack" aria-label=${t("judge")}>
      <h2>${t("judge")}</h2>
      <p role="status" ?hidden=${!verdict}>${verdict && verdictText(verdict)}</p>
      <div class="row">
        ${verdicts.map(
          (each) =>
            html`<button class=${TONES[each]} @click=${() => this.judge(each)}>${t(each)}</button>`,
        )}
        ${teach ? html`<a class="button" href=${teach}>${t("teach")}</a>` : nothing}
      </div>
    </section>`;
  }

  private remedies({ now, remedies }: Options) {
    // Teach stands beside Right and Wrong.
    const others = remedies.filter(({ kind }) => kind !== "teach");
    if (!now && !others.length) return nothing;
    const title = t(now ? "now" : "change");
    const isSame = now && this.decided && gist(now) === gist(this.decided);
    return html`<section class="card stack" aria-label=${title} aria-live="polite">
      <h2>${title}</h2>
      ${
        now
          ? html`${outcome(now)}
              <eve-decision
                .app=${this.app}
                .decision=${now}
                .remedies=${others}
                .shows=${isSame ? "advice" : "gist"}
              ></eve-decision>`
          : html`<eve-remedies .app=${this.app} .remedies=${others}></eve-remedies>`
      }
    </section>`;
  }

  override render() {
    return html`<div class="stack">
      ${loaded(this.options, (options) => [this.judging(options), this.remedies(options)])}
    </div>`;
  }
}
