import { mdiDeleteOutline, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";

import { href, navigate } from "../../core/app";
import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { plan, type Step } from "../../ui/plan";
import { withSlots } from "../../ui/slots";
import { shared } from "../../ui/styles";
import { icon, loaded } from "../../ui/widgets";
import { experienceStyles, type Judged, words } from "./experience";
import "./ha-editor";
import type { HaEditor } from "./ha-editor";
import { type Choices, languagePicker } from "./language";
import { type Block, blockOf, type FormStep, isBlock, rowsOf, stepsOf } from "./teach-rows";
import { actionOf, type Draft, type Row, stepFields } from "./teach-step";

/** A phrase or a turn, as the form starts with it. */
interface Source {
  text: string;
  language: string;
  actions: Row[];
  /** The rows say all that it does. */
  is_whole: boolean;
}

const MOST_STEPS = 50;

const t = strings({
  intro: [
    "A taught phrase works at once, for the whole household. Teaching it moves no device.",
    "Ein beigebrachter Satz gilt sofort, für den ganzen Haushalt. Beim Beibringen wird nichts geschaltet.",
  ],
  title: ["Teach a phrase", "Einen Satz beibringen"],
  editTitle: ["Edit a phrase", "Satz ändern"],
  editIntro: [
    "If you change the words, the old ones stop working. Saving moves no device.",
    "Änderst du die Wörter, gelten die alten nicht mehr. Beim Speichern wird nichts geschaltet.",
  ],
  partly: [
    "This phrase does something that the form shows only roughly, such as “a degree more” or “only the blinds”. That is kept as long as you change no step.",
    "Dieser Satz tut etwas, das das Formular nur ungefähr zeigt, etwa „ein Grad mehr“ oder „nur die Rollläden“. Das bleibt erhalten, solange du keinen Schritt änderst.",
  ],
  more: ["More options", "Mehr Möglichkeiten"],
  here: [
    "Without a target, act in the room where it is said",
    "Ohne Ziel in dem Raum ausführen, in dem es gesagt wird",
  ],
  save: ["Save", "Speichern"],
  cancel: ["Cancel", "Abbrechen"],
  saved: ["“{text}” is saved.", "„{text}“ ist gespeichert."],
  sentence: ["When someone says", "Wenn jemand sagt"],
  example: ["Movie time", "Filmabend"],
  slots: [
    "Braces mark a slot: teach “jot down {item}”, and write {item} into a step’s field. {number}, {duration} and {room} take a number, a duration and a room; any other name takes free text.",
    "Geschweifte Klammern markieren einen Platzhalter: Schreib „notier {item}“ und {item} in das Feld eines Schritts. {number}, {duration} und {room} stehen für eine Zahl, eine Dauer und einen Raum, jeder andere Name für freien Text.",
  ],
  step: ["Step {number}", "Schritt {number}"],
  add: ["Add a step", "Schritt hinzufügen"],
  remove: ["Remove step {number}", "Schritt {number} entfernen"],
  teach: ["Teach", "Beibringen"],
  taught: ["EVE has learned “{text}”.", "EVE hat „{text}“ gelernt."],
  sensitive: ["It runs only once it is approved.", "Das läuft erst nach einer Freigabe."],
  nothing: [
    "No device is exposed to Assist. Expose some under Settings → Voice assistants.",
    "Für Assist ist kein Gerät verfügbar. Das änderst du unter Einstellungen → Sprachassistenten.",
  ],
});

const SLOTS = { item: "{item}", number: "{number}", duration: "{duration}", room: "{room}" };

const blank = (): Draft => ({ target: "", action: "", values: {} });

/** The form for a phrase. Its address may name a sentence, a turn to start from, or a phrase to edit. */
@customElement("eve-teach")
export class Teach extends View {
  @state() private steps: FormStep[] = [blank()];
  @state() private text = "";
  @state() private language = "";
  @state() private error = "";
  @state() private taught?: Judged & { text: string; plan: Step[] };
  private readonly choices = new Live<Choices>(this, "learning/choices", []);
  private readonly source = new Live<Source>(this, "learning/phrase", [], () => {
    const id = this.param("edit") || this.param("from");
    return id ? { experience_id: id, as_wording: this.isWording } : undefined;
  });
  private isFilled = false;
  private busy = false;

  private get isWording(): boolean {
    return !!this.param("wording");
  }

  override willUpdate(): void {
    const { choices, source } = this;
    const edits = !!this.param("edit");
    // A turn without steps still gives its sentence.
    const awaitsSource = edits
      ? !source.value
      : this.param("from") && !source.value && !source.error;
    if (this.isFilled || !choices.value || awaitsSource) return;
    this.isFilled = true;
    this.text = (edits && source.value?.text) || this.param("text");
    this.language = source.value?.language ?? this.param("language");
    const steps = stepsOf(this.app.hass, choices.value.entities, source.value?.actions ?? []);
    if (steps.length) this.steps = steps;
  }

  private finish(taught: Judged & { plan: Step[] }, text: string): void {
    if (this.param("edit")) {
      const saved = t("saved", { text });
      this.app.shell.toast({ text: taught.approval_id ? `${saved} ${t("sensitive")}` : saved });
      navigate(href("learning", { tab: "phrases", q: text }), true);
    }
    this.taught = { ...taught, text };
    this.steps = [blank()];
    this.text = "";
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const editors = [...this.renderRoot.querySelectorAll<HaEditor>("eve-ha-editor")];
    if (this.busy || !editors.every((editor) => editor.reportValidity())) return;
    const { text, language } = this;
    const actions = rowsOf(this.choices.value?.entities ?? [], this.steps);
    const replaces = this.param("edit");
    const fields = { text, language, actions, replaces, as_wording: this.isWording };
    this.busy = true;
    this.error = "";
    this.taught = undefined;
    try {
      this.finish(await this.app.call("learning/teach", fields), text);
    } catch (error) {
      this.error = await this.app.explain(error);
    }
    this.busy = false;
    await this.updateComplete;
    this.renderRoot.querySelector(".alert")?.scrollIntoView({ block: "nearest" });
  }

  private async setSteps(steps: FormStep[]): Promise<void> {
    this.steps = steps;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("fieldset:last-of-type select")?.focus();
  }

  private block(block: Block) {
    const set = (values: Partial<Block>) => {
      Object.assign(block, values);
      this.requestUpdate();
    };
    return html`<eve-ha-editor
        .app=${this.app}
        .rows=${block.rows}
        @rows=${(event: CustomEvent<object[]>) => set({ rows: event.detail })}
      ></eve-ha-editor>
      <label class="here">
        <input type="checkbox" .checked=${block.here} @change=${() => set({ here: !block.here })} />
        ${t("here")}
      </label>`;
  }

  private simple({ entities }: Choices, draft: Draft) {
    const widen = () => {
      const block = draft.action ? blockOf(actionOf(entities, draft)) : { rows: [], here: false };
      this.steps = this.steps.map((each) => (each === draft ? block : each));
    };
    return html`${stepFields(this.app.hass, entities, draft, () => this.requestUpdate())}
      <button type="button" class="plain" @click=${widen}>${t("more")}</button>`;
  }

  private step(choices: Choices, step: FormStep, number: number) {
    return html`<fieldset class="row">
      <legend>${t("step", { number })}</legend>
      ${isBlock(step) ? this.block(step) : this.simple(choices, step)}
      <button
        type="button"
        class="plain bad"
        aria-label=${t("remove", { number })}
        ?hidden=${this.steps.length === 1}
        @click=${() => this.setSteps(this.steps.filter((each) => each !== step))}
      >
        ${icon(mdiDeleteOutline)}
      </button>
    </fieldset>`;
  }

  private form(choices: Choices) {
    const { app, steps } = this;
    const edits = !!this.param("edit");
    if (!this.isFilled) return loaded(this.source, () => nothing);
    const languages = [...new Set([...choices.languages, this.language].filter(Boolean))];
    return html`<form class="card stack" aria-labelledby="title" @submit=${this.submit}>
      <h2 id="title">${t(edits ? "editTitle" : "title")}</h2>
      <p class="muted">${t(edits ? "editIntro" : "intro")}</p>
      ${choices.entities.length ? nothing : html`<p class="alert warn">${t("nothing")}</p>`}
      <label class="field">
        <span>${t("sentence")}</span>
        <input
          required
          autocomplete="off"
          aria-describedby="slots"
          placeholder=${t("example")}
          .value=${live(this.text)}
          @input=${(event: Event) => (this.text = (event.target as HTMLInputElement).value)}
        />
      </label>
      <p id="slots" class="muted origin">${withSlots(t("slots", SLOTS))}</p>
      ${languagePicker(app.hass, languages, this.language, (to) => (this.language = to))}
      ${edits && !this.source.value?.is_whole ? html`<p class="alert info">${t("partly")}</p>` : nothing}
      ${repeat(
        steps,
        (step) => step,
        (step, at) => this.step(choices, step, at + 1),
      )}
      <div class="row ends">
        <button
          type="button"
          class="plain"
          ?disabled=${steps.length >= MOST_STEPS}
          @click=${() => this.setSteps([...steps, blank()])}
        >
          ${icon(mdiPlus)}${t("add")}
        </button>
        <div class="row">
          <a class="why" ?hidden=${!edits} href=${href("learning", { tab: "phrases" })}>
            ${t("cancel")}
          </a>
          <button>${t(edits ? "save" : "teach")}</button>
        </div>
      </div>
    </form>`;
  }

  private outcome() {
    const { error, taught } = this;
    if (error) return html`<p class="alert bad text" role="alert">${error}</p>`;
    if (!taught) return nothing;
    const approvals = href("learning", { tab: "approvals" });
    return html`<div class="alert ${taught.approval_id ? "warn" : "good"}">
      <p class="text">${withSlots(t("taught", { text: taught.text }))}</p>
      ${plan(this.app.hass, taught.plan)}
      <p ?hidden=${!taught.approval_id}>
        ${t("sensitive")} <a class="why" href=${approvals}>${words("toApprovals")}</a>
      </p>
    </div>`;
  }

  override render() {
    return html`<div class="stack">
      ${loaded(this.choices, (choices) => this.form(choices))}
      <div aria-live="polite">${this.outcome()}</div>
    </div>`;
  }

  static override styles = [
    shared,
    experienceStyles,
    css`
      fieldset.row {
        align-items: end;
        min-width: 0;
        margin: 0;
        padding: 4px 12px 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
      }
      fieldset .field {
        flex-basis: 180px;
      }
      .here {
        display: flex;
        flex: 1;
        align-items: center;
        gap: 8px;
        min-height: 40px;
      }
      .ends {
        justify-content: space-between;
      }
    `,
  ];
}
