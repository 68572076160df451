import { html } from "lit";
import { customElement, query } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { shared } from "../../ui/styles";
import { loaded, notice } from "../../ui/widgets";
import { experienceStyles } from "./experience";
import { type Hypothesis, hypothesis, hypothesisStyles } from "./hypothesis";
import { type Choices, languagePicker } from "./language";

const t = strings({
  intro: [
    "EVE learns what a word means by comparing similar sentences with and without it. Until you enter something, you see the words of the latest commands.",
    "EVE lernt die Bedeutung eines Wortes, indem es ähnliche Sätze mit und ohne das Wort vergleicht. Ohne Eingabe siehst du die Wörter der letzten Befehle.",
  ],
  text: ["A word or a sentence", "Ein Wort oder ein Satz"],
  show: ["Examine", "Untersuchen"],
  nothing: [
    "EVE has no guess about any word yet. That takes a few commands.",
    "EVE hat noch zu keinem Wort eine Vermutung. Dafür braucht es ein paar Befehle.",
  ],
  unknown: [
    "EVE has no guess about these words. Names, numbers and fillers need none, and other words must first be heard in a command.",
    "Zu diesen Wörtern hat EVE keine Vermutung. Namen, Zahlen und Füllwörter brauchen keine, andere Wörter müssen erst in einem Befehl vorkommen.",
  ],
});

@customElement("eve-diagnosis")
export class Diagnosis extends View {
  @query("input") private input!: HTMLInputElement;
  private readonly choices = new Live<Choices>(this, "learning/choices", []);
  private readonly found = new Live<{ hypotheses: Hypothesis[] }>(
    this,
    "learning/diagnosis",
    ["learning"],
    () => ({ text: this.param("text"), language: this.param("language") }),
  );

  private submit(event: Event): void {
    event.preventDefault();
    this.setParams({ text: this.input.value.trim() });
  }

  override render() {
    const { hass } = this.app;
    const [text, languages] = [this.param("text"), this.choices.value?.languages ?? []];
    return html`<div class="stack">
      <p class="intro">${t("intro")}</p>
      <form class="row" style="align-items: end" @submit=${this.submit}>
        <label class="field"><span>${t("text")}</span><input type="search" .value=${text} /></label>
        ${languagePicker(hass, languages, this.param("language"), (language) =>
          this.setParams({ language }),
        )}
        <button>${t("show")}</button>
      </form>
      ${loaded(this.found, ({ hypotheses }) =>
        hypotheses.length
          ? hypotheses.map((each) => hypothesis(hass, each))
          : html`<div class="card">${notice(t(text ? "unknown" : "nothing"))}</div>`,
      )}
    </div>`;
  }

  static override styles = [shared, experienceStyles, hypothesisStyles];
}
