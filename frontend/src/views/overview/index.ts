import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { duration } from "../../ui/decision/duration";
import { shared } from "../../ui/styles";
import { chips, loaded } from "../../ui/widgets";
import { type Attention, attention, firstSteps, type Steps, taskStyles } from "./attention";
import type { Day } from "./line";
import { percent, plot, plotStyles } from "./plot";
import "./trial";

interface OverviewData {
  days: Day[];
  llm_calls_saved: number;
  seconds_saved: number | null;
  attention: Attention;
  steps: Steps;
  languages: string[];
  device_id: string | null;
}

const PERIODS = ["7", "30", "90"];

const t = strings({
  title: ["Handled by EVE itself", "Von EVE selbst erledigt"],
  period: ["Period", "Zeitraum"],
  days: ["{count} days", "{count} Tage"],
  share: ["of the sentences in {count} days", "der Sätze in {count} Tagen"],
  calls: [
    "LLM call saved in all|LLM calls saved in all",
    "LLM-Aufruf insgesamt gespart|LLM-Aufrufe insgesamt gespart",
  ],
  time: ["of waiting saved, estimated", "Wartezeit gespart, geschätzt"],
});

const figure = (value: string, label: string) =>
  html`<li><b>${value}</b> <span class="muted">${label}</span></li>`;

/** How well EVE does, what waits for an admin, and a box to try a sentence. */
@customElement("eve-overview")
export class Overview extends View {
  private readonly overview = new Live<OverviewData>(this, "overview", [
    "health",
    "learning",
    "claims",
    "jobs",
  ]);

  private progress({ days: all, llm_calls_saved: calls, seconds_saved: seconds }: OverviewData) {
    const { hass } = this.app;
    const period = PERIODS.find((each) => each === this.param("days")) ?? "30";
    const days = all.slice(-Number(period));
    const sum = (name: "turns" | "local_turns") =>
      days.reduce((total, day) => total + day[name], 0);
    const share = sum("turns") ? percent(hass, sum("local_turns") / sum("turns")) : "–";
    return html`<section class="card stack">
      <div class="row heading">
        <h2>${t("title")}</h2>
        ${chips(
          t("period"),
          PERIODS.map((count) => [count, t("days", { count })]),
          period,
          (chosen) => this.setParams({ days: chosen }),
        )}
      </div>
      <ul class="figures">
        ${figure(share, t("share", { count: period }))}
        ${figure(calls.toLocaleString(hass.locale.language), t("calls", { count: calls }))}
        ${figure(seconds === null ? "–" : duration(hass, seconds), t("time"))}
      </ul>
      ${plot(hass, days)}
    </section>`;
  }

  override render() {
    return loaded(this.overview, (overview) => {
      const { steps, attention: due } = overview;
      // In a mode that never acts, the checklist could not be finished.
      const isStarting = !steps.handled && !(due.passive && steps.spoken);
      // The checklist says it already.
      const rest = { ...due, no_pipeline: due.no_pipeline && !isStarting };
      const isNew = !steps.spoken && !Object.values(rest).some(Boolean);
      return html`<div class="stack">
        ${isStarting ? firstSteps(steps) : nothing}
        ${steps.spoken ? this.progress(overview) : nothing}
        <div class="columns">
          ${isNew ? nothing : attention(rest, overview.device_id)}
          <eve-trial .app=${this.app} .languages=${overview.languages}></eve-trial>
        </div>
      </div>`;
    });
  }

  static override styles = [
    shared,
    plotStyles,
    taskStyles,
    css`
      .heading {
        justify-content: space-between;
      }
      .figures {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 12px;
        padding: 0;
        list-style: none;
      }
      .figures b {
        display: block;
        font-size: clamp(20px, 5vw, 32px);
        font-weight: 400;
        line-height: 1.2;
      }
      @media (width < 500px) {
        .figures {
          font-size: 12px;
        }
      }
    `,
  ];
}
