import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { href } from "../../core/app";
import { Paged } from "../../core/live";
import { keep, kept } from "../../core/place";
import { Part } from "../../core/view";
import { disclosure, openable } from "../../ui/disclosure";
import { shared } from "../../ui/styles";
import { ago } from "../../ui/time";
import { badge, pagedList, type Tone } from "../../ui/widgets";
import { causeText, errorName, t } from "./strings";

export const STATES = ["failed", "reviewed", "retried", "done"] as const;
type Verdict = "retry" | "reviewed" | "reopen";

interface Failure {
  code: string;
  cause: { key: string; value: string } | null;
  detail: string | null;
}

interface Job {
  id: string;
  state: (typeof STATES)[number];
  finished_at: string;
  error: Failure | null;
  turns: { id: string; text: string }[] | null;
  proposal: string | null;
  claims: number;
  note: string | null;
}

const TONES: Record<string, Tone> = { failed: "bad", done: "good" };

const part = (title: string, content: unknown) =>
  html`<section>
    <h3>${title}</h3>
    ${content}
  </section>`;

const noteName = (job: Job) => `note ${job.id}`;

function failure({ code, cause, detail }: Failure) {
  const why = cause && causeText.has(cause.key) ? causeText(cause.key, cause) : errorName.or(code);
  return [
    part(t("error"), html`<p class="text">${why}</p>`),
    detail ? part(t("detail"), html`<pre tabindex="0">${detail}</pre>`) : nothing,
  ];
}

/** The batches in which the LLM has read conversations. */
@customElement("eve-jobs")
export class Jobs extends Part {
  @property() state = "";
  private readonly jobs = new Paged<Job>(this, "jobs", ["jobs"], () => ({ state: this.state }));

  private async review(job: Job, verdict: Verdict): Promise<void> {
    const note = job.state === "failed" ? kept<string>(noteName(job)) : "";
    if (await this.app.act("review_job", { job_id: job.id, verdict, note })) {
      keep(noteName(job), "");
      this.app.shell.toast({ text: t(`${verdict}Done`) });
      await this.jobs.refresh();
    }
  }

  private verdicts(job: Job) {
    const button = (verdict: "retry" | "reopen") =>
      html`<button type="button" @click=${() => this.review(job, verdict)}>${t(verdict)}</button>`;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      void this.review(job, "reviewed");
    };
    const type = (event: Event) => keep(noteName(job), (event.target as HTMLInputElement).value);
    if (job.state === "reviewed")
      return html`<div class="row">${button("reopen")}${button("retry")}</div>`;
    if (job.state !== "failed") return nothing;
    return html`<form class="row" @submit=${submit}>
      <label class="field">
        <span>${t("note")}</span>
        <input .value=${live(kept<string>(noteName(job)) ?? "")} @input=${type} />
      </label>
      <button>${t("review")}</button>${button("retry")}
    </form>`;
  }

  private job(job: Job) {
    const { error, turns } = job;
    const outcome = job.claims ? t("stored", { count: job.claims }) : t("nothingToStore");
    const said = turns?.map(
      (turn) => html`<p><a class="text" href=${href(`turn/${turn.id}`)}>${turn.text}</a></p>`,
    );
    return openable(
      job.id,
      html`<span class="row">
        <span class="grow">
          ${error ? errorName.or(error.code) : outcome}<br />
          <span class="muted">${ago(this.app.hass, job.finished_at)}</span>
        </span>
        ${badge(t(job.state), TONES[job.state])}
      </span>`,
      html`<div class="stack">
        ${said ? nothing : html`<p class="muted">${t("private")}</p>`}
        ${said?.length ? part(t("said"), said) : nothing}
        ${job.proposal ? part(t("proposal"), html`<pre tabindex="0">${job.proposal}</pre>`) : nothing}
        ${error ? failure(error) : nothing}
        ${job.note ? part(t("note"), html`<p class="text">${job.note}</p>`) : nothing}
        ${this.verdicts(job)}
      </div>`,
    );
  }

  override render() {
    return pagedList(this.jobs, t("jobs"), t("noJobs"), (job) => this.job(job));
  }

  static override styles = [
    shared,
    disclosure,
    css`
      h3 {
        margin-bottom: 4px;
        font-size: 14px;
      }
      pre {
        max-height: 240px;
        overflow: auto;
      }
      form.row {
        align-items: end;
      }
      form .field {
        flex-basis: 260px;
      }
    `,
  ];
}
