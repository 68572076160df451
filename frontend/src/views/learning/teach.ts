import { mdiDeleteOutline, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { href } from "../../core/app";
import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { plan, type Step } from "../../ui/plan";
import { withSlots } from "../../ui/slots";
import { shared } from "../../ui/styles";
import { icon, loaded, notice } from "../../ui/widgets";
import { experienceStyles, type Judged, words } from "./experience";
import { type Choices, languagePicker } from "./language";
import { actionOf, type Draft, stepFields } from "./teach-step";

const MOST_STEPS = 50;

const t = strings({
  intro: [
    "A taught phrase works at once, for the whole household. Teaching it moves no device.",
    "Ein beigebrachter Satz gilt sofort, für den ganzen Haushalt. Beim Beibringen wird nichts geschaltet.",
  ],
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

@customElement("eve-teach")
export class Teach extends Part {
  @state() private steps = [blank()];
  @state() private language = "";
  @state() private error = "";
  @state() private taught?: Judged & { text: string; plan: Step[] };
  @query("#sentence") private sentence!: HTMLInputElement;
  private readonly choices = new Live<Choices>(this, "learning/choices", []);
  private busy = false;

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.busy) return;
    const text = this.sentence.value;
    const actions = this.steps.map((draft) => actionOf(this.choices.value?.entities ?? [], draft));
    const fields = { text, language: this.language, actions };
    [this.busy, this.error, this.taught] = [true, "", undefined];
    try {
      const taught = await this.app.call<Judged & { plan: Step[] }>("learning/teach", fields);
      [this.taught, this.steps, this.sentence.value] = [{ ...taught, text }, [blank()], ""];
    } catch (error) {
      this.error = await this.app.explain(error);
    }
    this.busy = false;
    await this.updateComplete;
    this.renderRoot.querySelector(".alert")?.scrollIntoView({ block: "nearest" });
  }

  private async setSteps(steps: Draft[]): Promise<void> {
    this.steps = steps;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("fieldset:last-of-type select")?.focus();
  }

  private step(choices: Choices, draft: Draft, number: number) {
    return html`<fieldset class="row">
      <legend>${t("step", { number })}</legend>
      ${stepFields(this.app.hass, choices.entities, draft, () => this.requestUpdate())}
      <button
        type="button"
        class="plain bad"
        aria-label=${t("remove", { number })}
        ?hidden=${this.steps.length === 1}
        @click=${() => this.setSteps(this.steps.filter((each) => each !== draft))}
      >
        ${icon(mdiDeleteOutline)}
      </button>
    </fieldset>`;
  }

  private form(choices: Choices) {
    const { app, steps } = this;
    if (!choices.entities.length) return html`<div class="card">${notice(t("nothing"))}</div>`;
    return html`<form class="card stack" @submit=${this.submit}>
      <label class="field">
        <span>${t("sentence")}</span>
        <input
          id="sentence"
          required
          autocomplete="off"
          aria-describedby="slots"
          placeholder=${t("example")}
        />
      </label>
      <p id="slots" class="muted">${withSlots(t("slots", SLOTS))}</p>
      ${languagePicker(app.hass, choices.languages, this.language, (to) => (this.language = to))}
      ${repeat(
        steps,
        (draft) => draft,
        (draft, at) => this.step(choices, draft, at + 1),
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
        <button>${t("teach")}</button>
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
      <p class="intro">${t("intro")}</p>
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
      .ends {
        justify-content: space-between;
      }
    `,
  ];
}
