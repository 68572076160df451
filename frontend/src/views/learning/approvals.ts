import { html, nothing, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";

import { Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { plan, type Step } from "../../ui/plan";
import { shared } from "../../ui/styles";
import { ago } from "../../ui/time";
import { pagedList } from "../../ui/widgets";
import { Changing } from "./changing";
import { experienceStyles, sentence, words } from "./experience";

interface Approval {
  id: string;
  at: string;
  text: string | null;
  forgotten: boolean;
  plan: Step[];
}

const t = strings({
  intro: [
    "EVE does not unlock, disarm or open anything until an administrator has approved that very plan. An approval ends when one of its scripts or scenes is edited.",
    "EVE entriegelt, entschärft und öffnet nichts, bevor ein Administrator genau diesen Plan freigegeben hat. Eine Freigabe erlischt, wenn eines ihrer Skripte oder eine ihrer Szenen bearbeitet wird.",
  ],
  llm: [
    "This holds back only EVE. The LLM itself is not held back: it gets the sentence meanwhile, and can work whatever is exposed to Assist.",
    "Das hält nur EVE zurück. Das LLM selbst wird nicht aufgehalten: Es bekommt den Satz solange und kann alles bedienen, was für Assist verfügbar ist.",
  ],
  waiting: ["Waiting for approval", "Wartet auf Freigabe"],
  approved: ["Approved", "Freigegeben"],
  noneWaiting: ["No plan is waiting.", "Kein Plan wartet."],
  noneApproved: ["No plan has been approved.", "Kein Plan ist freigegeben."],
  private: ["A private sentence", "Ein privater Satz"],
  forgotten: ["A forgotten sentence", "Ein vergessener Satz"],
  approve: ["Approve", "Freigeben"],
  revoke: ["Revoke", "Widerrufen"],
  question: ["Approve this plan?", "Diesen Plan freigeben?"],
  warning: [
    "From now on EVE carries it out at once, for anyone who says this to a voice satellite. Nothing moves now.",
    "Ab jetzt führt EVE ihn sofort aus, für jeden, der das zu einem Sprachsatelliten sagt. Jetzt wird nichts geschaltet.",
  ],
  didApprove: ["The plan is approved.", "Der Plan ist freigegeben."],
  didRevoke: ["The approval is revoked.", "Die Freigabe ist widerrufen."],
});

const unnamed = (item: Approval) => t(item.forgotten ? "forgotten" : "private");

@customElement("eve-approvals")
export class Approvals extends Changing {
  /** It shows only what waits, and nothing at all if nothing does. */
  @property({ type: Boolean }) brief = false;
  private readonly waiting = this.paged("waiting");
  private readonly approved = this.paged("approved");

  private paged(list: string) {
    const fields = () => (this.brief && list === "approved" ? undefined : { list });
    return new Paged<Approval>(this, "learning/approvals", ["learning"], fields);
  }

  private async decide(item: Approval, revoke: boolean): Promise<void> {
    const { shell } = this.app;
    const name = item.text ? words("quoted", { text: item.text }) : unnamed(item);
    const text = `${name}\n\n${t("warning")}`;
    if (!revoke && !(await shell.ask({ title: t("question"), text, confirm: t("approve") })))
      return;
    const fields = { approval_id: item.id, revoke };
    if (await this.change("learning/approve", fields, [this.waiting, this.approved])) {
      shell.toast({ text: t(revoke ? "didRevoke" : "didApprove") });
    }
  }

  private row(item: Approval, revoke: boolean) {
    const { hass } = this.app;
    // Whoever approves must see every entity, not just the first few.
    const steps = item.plan.flatMap((step) =>
      step.entities.length ? step.entities.map((each) => ({ ...step, entities: [each] })) : step,
    );
    return html`<div class="entry">
      <div class="stack">
        ${item.text ? sentence(item.text) : html`<p class="sentence muted">${unnamed(item)}</p>`}
        ${steps.length ? plan(hass, steps) : ""}
        <span class="origin muted">${ago(hass, item.at)}</span>
      </div>
      <button class=${revoke ? "bad" : "good"} @click=${() => this.decide(item, revoke)}>
        ${t(revoke ? "revoke" : "approve")}
      </button>
    </div>`;
  }

  override update(changed: PropertyValues): void {
    this.hidden = this.brief && !this.waiting.error && !this.waiting.value?.items.length;
    super.update(changed);
  }

  override render() {
    if (this.hidden) return nothing;
    return html`<div class="stack">
      <h3>${t("waiting")}</h3>
      <p class="intro">${t("intro")}</p>
      <p class="intro">${t("llm")}</p>
      ${pagedList(this.waiting, t("waiting"), t("noneWaiting"), (item) => this.row(item, false))}
      ${
        this.brief
          ? nothing
          : html`<h3>${t("approved")}</h3>
              ${pagedList(this.approved, t("approved"), t("noneApproved"), (item) => this.row(item, true))}`
      }
    </div>`;
  }

  static override styles = [shared, experienceStyles];
}
