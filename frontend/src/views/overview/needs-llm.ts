import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { href } from "../../core/app";
import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { plan, type Step } from "../../ui/plan";
import { shared } from "../../ui/styles";
import { loaded } from "../../ui/widgets";
import { Changing } from "../learning/changing";
import { teachLink } from "../learning/links";

interface Sentence {
  id: string;
  text: string;
  language: string;
  times: number;
  step: "confirm" | "approve" | "teach" | "look" | "llm";
  approval_id: string | null;
  plan: Step[];
}

const t = strings({
  title: ["What most often still needs the LLM", "Was am häufigsten noch das LLM braucht"],
  times: ["{count} times lately", "zuletzt {count}-mal"],
  confirm: ["Always do this", "Immer so machen"],
  approve: ["Approve", "Freigeben"],
  teach: ["Teach", "Beibringen"],
  look: ["See why", "Grund ansehen"],
  other: ["Teach something else", "Anderes beibringen"],
  confirmed: ["EVE does “{text}” by itself from now on.", "„{text}“ erledigt EVE ab jetzt selbst."],
  undo: ["Undo", "Rückgängig"],
  ask: ["Approve “{text}”?", "„{text}“ freigeben?"],
  warning: [
    "This may unlock or open your home. EVE will then do it for anyone who says it and may control these devices.",
    "Das kann dein Zuhause aufschließen oder öffnen. EVE tut es dann für alle, die es sagen und diese Geräte steuern dürfen.",
  ],
});

const advice = strings({
  confirm: ["The LLM has done this for it:", "Das LLM hat dafür das getan:"],
  approve: ["EVE knows it, and waits for approval:", "EVE kennt das und wartet auf die Freigabe:"],
  teach: [
    "Watching the LLM has not been enough for this. Tell EVE what to do.",
    "Dem LLM zuzusehen hat dafür nicht gereicht. Sag EVE, was geschehen soll.",
  ],
  look: ["Something else stands in the way.", "Hier steht etwas anderes im Weg."],
  llm: [
    "This needs the LLM: it only talked, or what it did depends on the moment.",
    "Das braucht das LLM: Es hat nur geantwortet, oder was es tat, hängt vom Moment ab.",
  ],
});

/** The sentences that most often went to the LLM, each with the step that settles it. */
@customElement("eve-needs-llm")
export class NeedsLlm extends Changing {
  private readonly sentences = new Live<{ items: Sentence[] }>(this, "needs_llm", [
    "learning",
    "claims",
  ]);

  private async settle(text: string, command: string, fields: object, back: object) {
    if (!(await this.change(command, fields, [this.sentences]))) return;
    const run = () => this.app.act(command, { ...fields, ...back });
    this.app.shell.toast({ text: t("confirmed", { text }), action: { label: t("undo"), run } });
  }

  private confirm({ id, text }: Sentence): Promise<void> {
    const fields = { experience_id: id, verdict: "confirm" };
    return this.settle(text, "learning/judge", fields, { verdict: "withdraw" });
  }

  private async approve({ approval_id, text }: Sentence): Promise<void> {
    const question = { title: t("ask", { text }), text: t("warning"), confirm: t("approve") };
    if (await this.app.shell.ask(question)) {
      await this.settle(text, "learning/approve", { approval_id }, { revoke: true });
    }
  }

  private buttons(sentence: Sentence) {
    const { id, text, language, step } = sentence;
    const form = teachLink({ text, language, experienceId: id });
    switch (step) {
      case "confirm":
        return html`<button @click=${() => this.confirm(sentence)}>${t("confirm")}</button>
          <a href=${form}>${t("other")}</a>`;
      case "approve":
        return html`<button class="warn" @click=${() => this.approve(sentence)}>
          ${t("approve")}
        </button>`;
      case "teach":
        return html`<a class="button" href=${form}>${t("teach")}</a>`;
      case "look":
        return html`<a class="button" href=${href(`turn/${id}`)}>${t("look")}</a>`;
      default:
        return nothing;
    }
  }

  private row(sentence: Sentence) {
    const { id, text, times, step } = sentence;
    const showsPlan = step === "confirm" || step === "approve";
    return html`<li class="row">
      <div class="about">
        <a class="text" href=${href(`turn/${id}`)}>${text}</a>
        <span class="muted">· ${t("times", { count: times })}</span>
        <p class="muted">${advice(step)}</p>
        ${showsPlan ? plan(this.app.hass, sentence.plan) : nothing}
      </div>
      <div class="row">${this.buttons(sentence)}</div>
    </li>`;
  }

  protected override updated(): void {
    this.hidden = !this.sentences.error && !this.sentences.value?.items.length;
  }

  override render() {
    return html`<section class="card stack">
      <h2>${t("title")}</h2>
      ${loaded(
        this.sentences,
        ({ items }) =>
          html`<ul class="list" aria-label=${t("title")}>
            ${repeat(
              items,
              ({ id }) => id,
              (sentence) => this.row(sentence),
            )}
          </ul>`,
      )}
    </section>`;
  }

  static override styles = [
    shared,
    css`
      .about {
        flex: 1 1 260px;
        min-width: 0;
      }
      .about > a {
        font-size: 16px;
      }
      .about > span {
        white-space: nowrap;
      }
      .list > li {
        padding: 10px 0;
      }
    `,
  ];
}
