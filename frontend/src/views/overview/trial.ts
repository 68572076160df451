import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import "../../ui/decision";
import type { Tried } from "../../ui/decision";
import { outcome } from "../../ui/decision/outcome";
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
});

/** By entry. Whoever follows a remedy and comes back finds the sentence still there. */
const lastTried = new Map<string, { text: string; room: string; language: string }>();

/** A box that shows the decision for a sentence, without acting. */
@customElement("eve-trial")
export class Trial extends Part {
  /** The home's own comes first. */
  @property({ attribute: false }) languages: readonly string[] = [];
  @state() private text = "";
  @state() private room = "";
  @state() private language = "";
  private readonly decision = new Live<Tried>(this, "propose", ["learning", "claims"], () =>
    this.text ? { text: this.text, area_id: this.room, language: this.language } : undefined,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(this, lastTried.get(this.app.entryId));
  }

  override updated(): void {
    const { text, room, language } = this;
    lastTried.set(this.app.entryId, { text, room, language });
  }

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

  private outcome(tried: Tried) {
    return html`${outcome(tried)}
      <eve-decision
        .app=${this.app}
        .decision=${tried}
        .remedies=${tried.remedies}
      ></eve-decision>`;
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
          <input required autocomplete="off" enterkeyhint="go" .value=${this.text} />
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
