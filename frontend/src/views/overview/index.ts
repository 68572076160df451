import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { duration } from "../../ui/decision/duration";
import { shared } from "../../ui/styles";
import { chips, loaded } from "../../ui/widgets";
import { type Attention, attention, firstSteps, type Steps, taskStyles } from "./attention";
import type { Day } from "./days";
import "./needs-llm";
import { plot, plotStyles } from "./plot";
import "./trial";

interface OverviewData {
  days: Day[];
  llm_calls_saved: number;
  seconds_saved: number | null;
  attention: Attention;
  steps: Steps;
  settled_in: boolean;
  primer: boolean;
  languages: string[];
  device_id: string | null;
}

const PERIODS = ["7", "30", "90"];

const t = strings({
  title: ["Who answered", "Wer geantwortet hat"],
  period: ["Period", "Zeitraum"],
  days: ["{count} days", "{count} Tage"],
  calls: [
    "So far EVE has saved {count} call to the LLM.|So far EVE has saved {count} calls to the LLM.",
    "Bisher hat EVE {count} Aufruf des LLM gespart.|Bisher hat EVE {count} Aufrufe des LLM gespart.",
  ],
  time: ["That is about {time} less waiting.", "Das sind etwa {time} weniger Wartezeit."],
});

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
    const time =
      seconds !== null && seconds >= 1 ? t("time", { time: duration(hass, seconds) }) : "";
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
      ${plot(hass, days)}
      <p class="muted" ?hidden=${!calls}>${t("calls", { count: calls })} ${time}</p>
    </section>`;
  }

  override render() {
    return loaded(this.overview, (overview) => {
      const { steps, attention: due } = overview;
      // In a mode that never acts, the checklist could not be finished.
      const isStuck = due.passive && steps.spoken;
      const isDone = steps.handled && (steps.remembered || overview.settled_in);
      const isStarting = !isDone && !isStuck;
      // The checklist says it already.
      const rest = { ...due, no_pipeline: due.no_pipeline && !isStarting };
      const isNew = !steps.spoken && !Object.values(rest).some(Boolean);
      return html`<div class="stack">
        ${isStarting ? firstSteps(steps, overview.primer) : nothing}
        ${steps.spoken ? this.progress(overview) : nothing}
        <eve-needs-llm .app=${this.app}></eve-needs-llm>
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
    `,
  ];
}
