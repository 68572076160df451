import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import "../../ui/decision";
import type { Decision } from "../../ui/decision";
import { shared } from "../../ui/styles";
import { loaded, select } from "../../ui/widgets";

const t = strings({
  title: ["Try a sentence", "Satz ausprobieren"],
  harmless: [
    "See what EVE would do. No device moves.",
    "Sieh nach, was EVE tun würde. Kein Gerät wird geschaltet.",
  ],
  sentence: ["Sentence", "Satz"],
  room: ["Said in", "Gesagt in"],
  noRoom: ["No room", "Kein Raum"],
  language: ["Language", "Sprache"],
  try: ["Try", "Ausprobieren"],
  act: ["EVE would do this by itself", "EVE würde das selbst erledigen"],
  advise: ["EVE would suggest this to the LLM", "EVE würde das dem LLM vorschlagen"],
  forward: ["EVE would ask the LLM", "EVE würde das LLM fragen"],
  tell: ["EVE would answer this itself", "EVE würde das selbst beantworten"],
  snapshot: ["EVE would answer this by itself", "EVE würde selbst darauf antworten"],
  remember: ["EVE would remember this", "EVE würde sich das merken"],
});

/** A box that shows the decision for a sentence, without acting. */
@customElement("eve-trial")
export class Trial extends Part {
  /** The home's own comes first. */
  @property({ attribute: false }) languages: readonly string[] = [];
  @state() private text = "";
  @state() private room = "";
  @state() private language = "";
  private readonly decision = new Live<Decision>(this, "propose", ["learning"], () =>
    this.text ? { text: this.text, area_id: this.room, language: this.language } : undefined,
  );

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector("input")?.value.trim() ?? "";
    if (text === this.text) void this.decision.refresh();
    this.text = text;
  }

  private languageName(code: string): string {
    try {
      return new Intl.DisplayNames(this.app.hass.language, { type: "language" }).of(code) ?? code;
    } catch {
      // An automation may have given anything as its language.
      return code;
    }
  }

  private outcome(decision: Decision) {
    const tone = ["act", "remember", "tell"].includes(decision.decision) ? "good" : "info";
    return html`<p class="alert ${tone}"><b>${t(decision.decision)}</b></p>
      <eve-decision .app=${this.app} .decision=${decision}></eve-decision>`;
  }

  override render() {
    const rooms = Object.values(this.app.hass.areas).sort((a, b) => a.name.localeCompare(b.name));
    const [own = "", ...others] = this.languages;
    return html`<section class="card stack">
      <div>
        <h2>${t("title")}</h2>
        <p class="muted">${t("harmless")}</p>
      </div>
      <form class="row" @submit=${this.submit}>
        <label class="field sentence">
          <span>${t("sentence")}</span>
          <input required autocomplete="off" enterkeyhint="go" />
        </label>
        ${select(
          t("room"),
          rooms.map((room) => [room.area_id, room.name]),
          this.room,
          (room) => (this.room = room),
          t("noRoom"),
        )}
        ${select(
          t("language"),
          others.map((code) => [code, this.languageName(code)]),
          this.language,
          (code) => (this.language = code),
          this.languageName(own),
        )}
        <button>${t("try")}</button>
      </form>
      <div class="stack" aria-live="polite">
        ${this.text ? loaded(this.decision, (decision) => this.outcome(decision)) : nothing}
      </div>
    </section>`;
  }

  static override styles = [
    shared,
    css`
      form.row {
        align-items: end;
      }
      .field {
        flex-basis: 120px;
      }
      .sentence {
        flex-basis: 100%;
      }
      b {
        font-weight: 500;
      }
    `,
  ];
}
