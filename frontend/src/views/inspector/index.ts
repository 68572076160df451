import { html, nothing, type PropertyValues } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { View } from "../../core/view";
import { backLink, loaded } from "../../ui/widgets";
import { summary, type Verdict, verdictName } from "../explorer/claim";
import { decide, forget, verdictsFor } from "./actions";
import type { Details } from "./details";
import { activity, evidence, facts, history, payload, relations } from "./sections";
import { inspectorStyles } from "./styles";
import { flagHint, t } from "./texts";

/** One claim, and all that can be done to it. */
@customElement("eve-inspector")
export class Inspector extends View {
  /** The text that editing began with. A live update must not overwrite what is being typed. */
  @state() private editing?: string;
  private arrived = false;
  private readonly claim = new Live<Details>(this, "claim", ["claims", "events"], () => ({
    claim_id: this.item || "?",
  }));

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("item")) [this.editing, this.arrived] = [undefined, false];
  }

  override updated(): void {
    if (this.arrived || !this.claim.value) return;
    this.arrived = true;
    void this.focusOn("h2");
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  private edit(text?: string): void {
    this.editing = text;
    void this.focusOn(text === undefined ? "#edit" : "textarea");
  }

  private async save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = new FormData(event.target as HTMLFormElement).get("text");
    if (!(await this.app.act("review_claim", { claim_id: this.item, text }))) return;
    await this.claim.refresh();
    this.edit();
  }

  private async decide(claim: Details, verdict: Verdict): Promise<void> {
    await decide(this.app, claim, verdict);
    await this.claim.refresh();
    // The button is gone, or now stands for another verdict.
    await this.focusOn("h2");
  }

  private editor(text: string) {
    const escape = (event: KeyboardEvent) => event.key === "Escape" && this.edit();
    return html`<form class="card stack" @submit=${this.save} @keydown=${escape}>
      <label class="field">
        <span>${t("text")}</span>
        <textarea name="text" rows="4" required .value=${text}></textarea>
      </label>
      <div class="row">
        <button>${t("save")}</button>
        <button type="button" class="plain" @click=${() => this.edit()}>${t("cancel")}</button>
      </div>
    </form>`;
  }

  private head(claim: Details) {
    const edit = html`<button id="edit" @click=${() => this.edit(claim.text)}>
      ${t("edit")}
    </button>`;
    return html`<div class="card stack">
      <h2 class="text" tabindex="-1">${claim.text}</h2>
      <div class="row">${summary(this.app.hass, claim)}</div>
      ${claim.flag ? html`<p class="alert warn">${flagHint.or(claim.flag)}</p>` : nothing}
      ${claim.editable ? nothing : html`<p class="muted">${t("follows")}</p>`}
      <div class="row">
        ${verdictsFor(claim).map(
          (verdict) =>
            html`<button
              class=${verdict === "approve" ? "good" : ""}
              @click=${() => this.decide(claim, verdict)}
            >
              ${verdictName(verdict)}
            </button>`,
        )}
        ${claim.editable ? edit : nothing}
        <button class="bad" @click=${() => forget(this.app, claim)}>${t("forget")}</button>
      </div>
    </div>`;
  }

  override render() {
    const { hass } = this.app;
    return html`<div class="stack">
      ${backLink("explorer", t("back"), "button back")}
      ${this.editing === undefined ? nothing : this.editor(this.editing)}
      ${loaded(
        this.claim,
        (claim) =>
          html`${this.editing === undefined ? this.head(claim) : nothing}
            <div class="columns">
              <div class="stack">
                ${evidence(hass, claim)} ${activity(hass, claim)} ${relations(claim)}
              </div>
              <div class="stack">
                ${facts(hass, claim)} ${history(hass, claim)} ${payload(claim)}
              </div>
            </div>`,
      )}
    </div>`;
  }

  static override styles = inspectorStyles;
}
