import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Live, Paged } from "../../core/live";
import { View } from "../../core/view";
import { disclosure, openable } from "../../ui/disclosure";
import { shared } from "../../ui/styles";
import { moment } from "../../ui/time";
import { chips, loaded, pagedList } from "../../ui/widgets";
import { candidate } from "./candidate";
import { phases, summary } from "./run";
import { t } from "./strings";
import type { Candidate, Run } from "./types";

@customElement("eve-dreams")
export class Dreams extends View {
  @state() private busy = false;
  private readonly schedule = new Live<{ next_at: string | null }>(this, "next_dream", ["dreams"]);
  private readonly preview = new Live<Run>(
    this,
    "dream",
    ["claims", "events", "learning", "dreams"],
    () => (this.param("preview") ? { preview: true } : undefined),
  );
  private readonly runs = new Paged<Run>(this, "dreams", ["dreams"], () =>
    this.tab === "diary" ? {} : undefined,
  );
  private readonly candidates = new Paged<Candidate>(
    this,
    "candidates",
    ["claims", "events"],
    () => (this.tab === "candidates" ? {} : undefined),
  );

  private get tab(): string {
    return this.param("tab") === "candidates" ? "candidates" : "diary";
  }

  private async focusOn(selector: string): Promise<void> {
    // The new address reaches this view through the shell's update.
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  private showPreview(): void {
    void this.preview.refresh();
    this.setParams({ preview: "1" });
    void this.focusOn(".preview h2");
  }

  private closePreview(params = {}): void {
    this.setParams({ ...params, preview: "" });
    void this.focusOn(".start");
  }

  private async dream(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const run = await this.app.act<Run>("dream");
    this.busy = false;
    if (!run) return;
    this.app.shell.toast({ text: t("dreamt") });
    // A dream takes a moment, in which the user may have gone elsewhere.
    if (this.isConnected) this.closePreview({ tab: "" });
  }

  private async rollBack(run: Run): Promise<void> {
    const question = { title: t("rollBackTitle"), text: t("rollBackText"), confirm: t("rollBack") };
    if (!(await this.app.shell.ask(question))) return;
    const done = await this.app.act<{ restored: string[]; kept: string[] }>("roll_back", {
      dream_id: run.id,
    });
    if (!done) return;
    const kept = done.kept.length ? t("kept", { count: done.kept.length }) : "";
    this.app.shell.toast({ text: `${t("restored", { count: done.restored.length })} ${kept}` });
  }

  private entry(run: Run) {
    return openable(
      run.id,
      html`<span class="row">
        <span class="grow"
          >${moment(this.app.hass, run.at)}<br /><span class="muted">${t(run.kind)}</span></span
        >
        ${summary(run)}
      </span>`,
      html`<div class="stack">
        ${phases(this.app.hass, run)}
        ${
          run.rolled_back_at
            ? nothing
            : html`<div><button @click=${() => this.rollBack(run)}>${t("rollBack")}</button></div>`
        }
      </div>`,
    );
  }

  private previewCard() {
    const run = this.preview.value;
    return html`<section class="card stack preview" aria-label=${t("previewTitle")}>
      <div class="row">
        <h2 class="grow" tabindex="-1">${t("previewTitle")}</h2>
        ${run ? summary(run) : nothing}
      </div>
      ${loaded(this.preview, (run) => phases(this.app.hass, run))}
      <div class="row">
        <button class="good" ?disabled=${!run} aria-busy=${this.busy} @click=${this.dream}>
          ${t("apply")}
        </button>
        <button class="plain" @click=${() => this.closePreview()}>${t("close")}</button>
      </div>
    </section>`;
  }

  override render() {
    const next = this.schedule.value?.next_at;
    const tabs = (["diary", "candidates"] as const).map((tab) => [tab, t(tab)] as const);
    return html`<div class="stack">
      <section class="card row">
        <div class="intro">
          <h2>${t("title")}</h2>
          <p>${t("intro")}</p>
          <p class="muted">
            ${next ? html`${t("next")} ${moment(this.app.hass, next)}` : next === null ? t("off") : ""}
          </p>
        </div>
        <button class="start" @click=${this.showPreview}>${t("preview")}</button>
      </section>
      ${this.param("preview") ? this.previewCard() : nothing}
      ${chips(t("title"), tabs, this.tab, (tab) => this.setParams({ tab }))}
      ${
        this.tab === "diary"
          ? pagedList(this.runs, t("diary"), t("noDreams"), (run) => this.entry(run))
          : pagedList(this.candidates, t("candidates"), t("noCandidates"), candidate)
      }
    </div>`;
  }

  static override styles = [
    shared,
    css`
      .intro {
        flex: 1 1 280px;
      }
      [aria-busy="true"] {
        opacity: 0.5;
        cursor: progress;
      }
      .preview {
        border-color: var(--primary-color);
      }
      .preview h2 {
        flex-basis: 240px;
        outline: none;
      }
      summary .grow {
        flex-basis: 160px;
      }
      .phase ul {
        display: grid;
        gap: 6px;
        padding: 4px 0;
        list-style: none;
      }
      .signals {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(125px, 1fr));
        gap: 6px 16px;
        font-size: 12px;
      }
      progress {
        display: block;
        width: 100%;
        height: 6px;
        overflow: hidden;
        border: 0;
        border-radius: 3px;
        background: var(--divider-color);
        appearance: none;
      }
      progress::-webkit-progress-bar {
        background: none;
      }
      progress::-webkit-progress-value {
        background: var(--primary-color);
      }
      progress::-moz-progress-bar {
        background: var(--primary-color);
      }
    `,
    disclosure,
  ];
}
