import { html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { plan, type Step } from "../../ui/plan";
import { loaded, select } from "../../ui/widgets";
import { type Choices, languagePicker } from "./language";

interface RoomState {
  plan: Step[];
  left_out: { name: string }[];
}

/** The panel is not told of the devices' states, so it looks again. */
const LOOK_AGAIN_MS = 2000;

const t = strings({
  title: ["Keep a room as it is now", "Einen Raum merken, wie er jetzt ist"],
  intro: [
    "Set the lights and blinds as you like them, and give that a phrase. You can also say “Remember this as reading time”.",
    "Stell Licht und Rollläden ein, wie du sie magst, und gib dem einen Namen. Du kannst auch sagen: „Merk dir das als Lesezeit“.",
  ],
  room: ["Room to keep", "Raum zum Merken"],
  choose: ["Choose a room", "Raum wählen"],
  phrase: ["Phrase for it", "Satz dafür"],
  example: ["Reading time", "Lesezeit"],
  preview: ["What would be kept", "Was gemerkt würde"],
  nothing: [
    "This room has no light or blind that is exposed to Assist and shows its state.",
    "In diesem Raum gibt es kein Licht und keinen Rollladen, der für Assist freigegeben ist und seinen Zustand meldet.",
  ],
  leftOut: [
    "Left out, because the state is not known: {names}",
    "Ausgelassen, weil der Zustand nicht bekannt ist: {names}",
  ],
  keep: ["Remember this", "So merken"],
  kept: ["“{text}” now brings this back:", "„{text}“ stellt jetzt das wieder her:"],
  replaced: ["That replaces what it did before.", "Das ersetzt, was der Satz bisher tat."],
});

/** Keeps the present state of a room's lights and blinds as a phrase. */
@customElement("eve-showing")
export class Showing extends Part {
  @state() private room = "";
  @state() private language = "";
  @state() private error = "";
  @state() private busy = false;
  @state() private kept?: RoomState & { text: string; replaced: boolean };
  @query("#phrase") private phrase!: HTMLInputElement;
  private readonly choices = new Live<Choices>(this, "learning/choices", []);
  private readonly present = new Live<RoomState>(this, "learning/room_state", [], () =>
    this.room ? { area_id: this.room } : undefined,
  );
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = window.setInterval(() => document.hidden || this.present.refresh(), LOOK_AGAIN_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.timer);
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.busy) return;
    const text = this.phrase.value;
    const fields = { text, area_id: this.room, language: this.language };
    this.busy = true;
    this.error = "";
    this.kept = undefined;
    try {
      const kept = await this.app.call<RoomState & { replaced: boolean }>(
        "learning/snapshot",
        fields,
      );
      this.kept = { ...kept, text };
      this.phrase.value = "";
      this.room = "";
    } catch (error) {
      this.error = await this.app.explain(error);
    }
    this.busy = false;
  }

  private described({ plan: steps, left_out: leftOut }: RoomState) {
    const names = leftOut.map(({ name }) => name).join(", ");
    return html`${steps.length ? plan(this.app.hass, steps) : html`<p>${t("nothing")}</p>`}
    ${names ? html`<p class="muted text">${t("leftOut", { names })}</p>` : nothing}`;
  }

  private preview() {
    if (!this.room) return nothing;
    return html`<div role="group" aria-label=${t("preview")}>
      <p class="muted">${t("preview")}</p>
      ${loaded(this.present, (present) => this.described(present))}
    </div>`;
  }

  private outcome() {
    const { error, kept } = this;
    if (error) return html`<p class="alert bad text" role="alert">${error}</p>`;
    if (!kept) return nothing;
    return html`<div class="alert good">
      <p class="text">${t("kept", { text: kept.text })}</p>
      ${this.described(kept)} ${kept.replaced ? html`<p>${t("replaced")}</p>` : nothing}
    </div>`;
  }

  override render() {
    const { hass } = this.app;
    const rooms = Object.values(hass.areas)
      .map(({ area_id, name }) => [area_id, name] as const)
      .sort(([, one], [, other]) => one.localeCompare(other, hass.language));
    const languages = this.choices.value?.languages ?? [];
    const canKeep = !!this.room && !!this.present.value?.plan.length && !this.busy;
    return html`<form class="card stack" aria-label=${t("title")} @submit=${this.submit}>
      <h2>${t("title")}</h2>
      <p class="muted">${t("intro")}</p>
      <div class="row">
        ${select(t("room"), rooms, this.room, (room) => (this.room = room), t("choose"))}
        <label class="field">
          <span>${t("phrase")}</span>
          <input id="phrase" required autocomplete="off" placeholder=${t("example")} />
        </label>
        ${languagePicker(hass, languages, this.language, (to) => (this.language = to))}
      </div>
      ${this.preview()}
      <div><button ?disabled=${!canKeep}>${t("keep")}</button></div>
      <div aria-live="polite">${this.outcome()}</div>
    </form>`;
  }
}
