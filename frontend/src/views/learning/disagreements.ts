import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { type Opinion, opinionHeading } from "../../ui/opinion";
import { plan } from "../../ui/plan";
import { shared } from "../../ui/styles";
import { loaded, more } from "../../ui/widgets";
import { type Experience, experienceStyles, type Judged, origin, said } from "./experience";
import { sentence, type Verdict, why, words } from "./experience";

/** The next row takes the place of the last, where the second half of a double tap would hit it. */
const DOUBLE_TAP_MS = 500;

interface Disagreement extends Experience {
  opinion: Opinion;
}

const t = strings({
  title: ["Two readings", "Zwei Lesarten"],
  intro: [
    "The LLM may have misread these sentences. EVE learns nothing from that until you decide. Nothing here moves a device.",
    "Das LLM hat diese Sätze vielleicht falsch verstanden. EVE lernt daraus nichts, bis du entscheidest. Hier wird nichts geschaltet.",
  ],
  llmDid: ["The LLM did this", "Das hat das LLM getan"],
  llm: ["The LLM is right", "Das LLM hat recht"],
  matcher: ["Home Assistant is right", "Home Assistant hat recht"],
  primer: ["EVE is right", "EVE hat recht"],
  dismiss: ["Dismiss", "Ausblenden"],
  dismissHint: [
    "Leave this sentence to the LLM, and do not ask again",
    "Diesen Satz dem LLM überlassen und nicht mehr fragen",
  ],
  taught: ["Taught: “{text}”", "Beigebracht: „{text}“"],
  dismissed: ["Dismissed: “{text}”", "Ausgeblendet: „{text}“"],
});

/** Sentences that a second opinion reads otherwise than the LLM. Sends `counted` with how many. */
@customElement("eve-disagreements")
export class Disagreements extends Part {
  private readonly list = new Paged<Disagreement>(this, "learning/disagreements", ["learning"]);
  private busy = false;

  private judge(experience_id: string, verdict: Verdict) {
    return this.app.act<Judged>("learning/judge", { experience_id, verdict });
  }

  private announce(text: string, answer: Judged, run: () => Promise<unknown>): void {
    const action = { label: words("undo"), run };
    this.app.shell.toast({ text: answer.approval_id ? said("sensitive") : text, action });
  }

  private async give({ id, text }: Disagreement, verdict: "confirm" | "reject"): Promise<void> {
    const answer = await this.judge(id, verdict);
    const done = verdict === "confirm" ? said("confirm", { text }) : t("dismissed", { text });
    if (answer) this.announce(done, answer, () => this.judge(id, "withdraw"));
  }

  private async teach({ id, text }: Disagreement): Promise<void> {
    const fields = { experience_id: id };
    const taught = await this.app.act<Judged & { id: string }>("learning/teach_opinion", fields);
    if (taught) this.announce(t("taught", { text }), taught, () => this.judge(taught.id, "reject"));
  }

  private async once(settle: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await settle();
    await this.list.refresh();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("li")?.focus();
    setTimeout(() => (this.busy = false), DOUBLE_TAP_MS);
  }

  private row(item: Disagreement) {
    const { hass } = this.app;
    const { opinion } = item;
    return html`<li class="card stack" tabindex="-1" aria-label=${item.text}>
      ${sentence(item.text)}
      <div class="readings">
        <section>
          <h4>${t("llmDid")}</h4>
          <div>${plan(hass, item.plan)}</div>
          <button @click=${() => this.once(() => this.give(item, "confirm"))}>${t("llm")}</button>
        </section>
        <section>
          <h4>${opinionHeading(opinion)}</h4>
          <div>${plan(hass, opinion.plan)}</div>
          <button @click=${() => this.once(() => this.teach(item))}>${t(opinion.source)}</button>
        </section>
      </div>
      <div class="aside">
        <span class="grow">${origin(hass, item)}</span>
        ${why(item)}
        <button
          class="plain"
          title=${t("dismissHint")}
          @click=${() => this.once(() => this.give(item, "reject"))}
        >
          ${t("dismiss")}
        </button>
      </div>
    </li>`;
  }

  override updated(): void {
    const { value } = this.list;
    if (value) this.dispatchEvent(new CustomEvent("counted", { detail: value.items.length }));
  }

  override render() {
    const { list } = this;
    if (!list.error && !list.value?.items.length) return nothing;
    return html`<div class="stack all">
      <h3>${t("title")}</h3>
      <p class="intro">${t("intro")}</p>
      <ul class="stack" aria-label=${t("title")}>
        ${repeat(
          list.value?.items ?? [],
          (item) => `${item.language} ${item.text}`,
          (item) => this.row(item),
        )}
      </ul>
      ${loaded(list, () => more(list))}
    </div>`;
  }

  static override styles = [
    shared,
    experienceStyles,
    css`
      .all {
        margin-bottom: 24px;
      }
      ul {
        padding: 0;
      }
      li.card {
        padding-bottom: 4px;
      }
      .readings {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
        gap: 12px;
      }
      section {
        display: grid;
        grid-template-rows: auto 1fr auto;
        gap: 8px;
        padding: 12px;
        border: 1px solid var(--divider-color);
        border-radius: 12px;
      }
      h4 {
        margin: 0;
        color: var(--secondary-text-color);
        font-size: 13px;
        font-weight: 500;
      }
      section button {
        min-height: 48px;
      }
      .aside {
        display: flex;
        align-items: center;
        margin-inline-end: -8px;
      }
    `,
  ];
}
