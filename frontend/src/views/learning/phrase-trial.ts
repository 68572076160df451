import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { href } from "../../core/app";
import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import "../../ui/decision";
import type { Tried } from "../../ui/decision";
import { outcome } from "../../ui/decision/outcome";
import { hasSlot } from "../../ui/slots";
import { shared } from "../../ui/styles";
import { loaded, select } from "../../ui/widgets";

const t = strings({
  sentence: ["Sentence to try", "Satz zum Ausprobieren"],
  room: ["Said in", "Gesagt in"],
  noRoom: ["No room", "Kein Raum"],
  check: ["Check", "Prüfen"],
  harmless: ["No device moves.", "Kein Gerät wird geschaltet."],
  fill: [
    "Put words of your own in place of the braces.",
    "Setz eigene Wörter an die Stelle der geschweiften Klammern.",
  ],
  words: ["How EVE learned these words", "Wie EVE diese Wörter gelernt hat"],
});

/** The dry run of a phrase, whose words and room can be varied. */
@customElement("eve-phrase-trial")
export class PhraseTrial extends Part {
  @property() example = "";
  @property() language = "";
  @property() usualRoom = "";
  @state() private typed?: string;
  @state() private room?: string;
  private readonly tried = new Live<Tried>(this, "propose", ["learning", "claims"], () =>
    hasSlot(this.text)
      ? undefined
      : { text: this.text, area_id: this.room ?? this.usualRoom, language: this.language },
  );

  private get text(): string {
    return this.typed || this.example;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    this.typed = (event.target as HTMLFormElement).querySelector("input")?.value.trim();
    if (this.typed === this.text) void this.tried.refresh();
  }

  private result(tried: Tried) {
    const { app, text, language } = this;
    return html`${outcome(tried)}
      <eve-decision .app=${app} .decision=${tried} .remedies=${tried.remedies}></eve-decision>
      ${
        tried.answer
          ? nothing
          : html`<a href=${href("learning", { tab: "diagnosis", text, language })}
              >${t("words")}</a
            >`
      }`;
  }

  override render() {
    const rooms = Object.values(this.app.hass.areas)
      .map(({ area_id, name }) => [area_id, name] as const)
      .sort(([, one], [, other]) => one.localeCompare(other));
    const choose = (room: string) => (this.room = room);
    return html`<div class="stack">
      <form class="row" @submit=${this.submit}>
        <label class="field sentence">
          <span>${t("sentence")}</span>
          <input required autocomplete="off" enterkeyhint="go" .value=${this.text} />
        </label>
        ${select(t("room"), rooms, this.room ?? this.usualRoom, choose, t("noRoom"))}
        <button>${t("check")}</button>
      </form>
      <div class="stack" aria-live="polite">
        <p class="muted">${hasSlot(this.text) ? t("fill") : ""} ${t("harmless")}</p>
        ${hasSlot(this.text) ? nothing : loaded(this.tried, (tried) => this.result(tried))}
      </div>
    </div>`;
  }

  static override styles = [
    shared,
    css`
      form.row {
        align-items: end;
      }
      .sentence {
        flex: 3 1 240px;
      }
      b {
        font-weight: 500;
      }
    `,
  ];
}
