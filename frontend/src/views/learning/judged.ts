import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import { Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { shared } from "../../ui/styles";
import { plan } from "../../ui/plan";
import { pagedList } from "../../ui/widgets";
import { Changing } from "./changing";
import { type Experience, experienceStyles, origin, said, sentence } from "./experience";
import { status, type Verdict, why, words } from "./experience";

type List = "confirmed" | "contradicted" | "rejected";

const intro = strings({
  confirmed: [
    "A person confirmed or taught these, or separate conversations agreed on them.",
    "Das hat jemand bestätigt oder beigebracht, oder getrennte Gespräche waren sich einig.",
  ],
  contradicted: [
    "EVE does not do this for these sentences. A correction holds until the LLM agrees with itself twice again; “wrong” holds until you withdraw it.",
    "Das tut EVE bei diesen Sätzen nicht. Eine Korrektur gilt, bis das LLM wieder zweimal gleich antwortet; „falsch“ gilt, bis du es zurücknimmst.",
  ],
  rejected: ["EVE learns nothing from these.", "Daraus lernt EVE nichts."],
});

const empty = strings({
  confirmed: [
    "Nothing is confirmed yet. Mark a sentence as right, or teach one.",
    "Noch ist nichts bestätigt. Markiere einen Satz als richtig oder bring einen bei.",
  ],
  contradicted: [
    "Nothing has been corrected or marked as wrong.",
    "Nichts wurde korrigiert oder als falsch markiert.",
  ],
  rejected: ["Nothing has been rejected.", "Nichts wurde abgelehnt."],
});

/** Experiences that have a verdict, and the way to take it back. */
@customElement("eve-judged")
export class JudgedList extends Changing {
  @property() list: List = "confirmed";
  private readonly page = new Paged<Experience>(this, "learning/experiences", ["learning"], () => ({
    list: this.list,
  }));

  private async judge({ id, text }: Experience, verdict: Verdict, back?: Verdict): Promise<void> {
    const send = (verdict: Verdict) => ({ experience_id: id, verdict });
    if (!(await this.change("learning/judge", send(verdict), [this.page]))) return;
    const run = () => this.app.act("learning/judge", send(back ?? verdict));
    const action = back && { label: words("undo"), run };
    this.app.shell.toast({ text: said(verdict, { text }), action });
  }

  private button(item: Experience) {
    const button = (label: string, tone: string, verdict: Verdict, back?: Verdict) =>
      html`<button class=${tone} @click=${() => this.judge(item, verdict, back)}>${label}</button>`;
    switch (item.status) {
      case "automatic":
        return button(words("wrong"), "bad", "refute", "withdraw");
      case "confirm":
      case "refute":
      case "reject":
        return button(words("withdraw"), "", "withdraw", item.status);
      case "suspend":
        return button(words("withdraw"), "", "withdraw");
      default:
        return item.can_reject ? button(words("reject"), "bad", "reject", "withdraw") : nothing;
    }
  }

  override render() {
    const { hass } = this.app;
    const row = (item: Experience) =>
      html`<div class="entry">
        <div class="stack">
          ${sentence(item.text)} ${plan(hass, item.plan)}
          <div class="row">${status(item)} ${origin(hass, item)}</div>
        </div>
        <div class="row">${why(item)} ${this.button(item)}</div>
      </div>`;
    return html`<div class="stack">
      <p class="intro" tabindex="-1">${intro(this.list)}</p>
      ${pagedList(this.page, intro(this.list), empty(this.list), row)}
    </div>`;
  }

  static override styles = [shared, experienceStyles];
}
