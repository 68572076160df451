import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { href } from "../../core/app";
import { Live } from "../../core/live";
import { returnTo } from "../../core/place";
import { View } from "../../core/view";
import "../../ui/decision";
import type { Decision } from "../../ui/decision";
import { duration } from "../../ui/decision/duration";
import { handlerName, stationName } from "../../ui/labels";
import { type Loss, lossDetails } from "../../ui/loss";
import { type Opinion, opinionHeading } from "../../ui/opinion";
import { plan, type Step } from "../../ui/plan";
import { shared } from "../../ui/styles";
import { moment } from "../../ui/time";
import { backLink, badge, loaded } from "../../ui/widgets";
import { claimLink, type NamedClaim } from "../timeline/claim-link";
import "./mending";
import { flawText, originText, outageText, t } from "./texts";

interface TurnData {
  id: string;
  at: string;
  conversation_id: string | null;
  handled_by: string;
  llm_agent?: string | null;
  seconds: number | null;
  text: string | null;
  /** Its sentence can be tried again. */
  repeatable: boolean;
  reply: string | null;
  area_id: string | null;
  private: boolean;
  automated: boolean | null;
  decision: Decision | null;
  /** What was really done, if that is known. */
  done: Step[] | null;
  flaw: string | null;
  opinion: Opinion | null;
  stations: Record<string, NamedClaim[]>;
}

const fact = (name: string, value: unknown) =>
  value
    ? html`<dt>${name}</dt>
        <dd class="text">${value}</dd>`
    : nothing;

/** One turn, and why it went the way it did. */
@customElement("eve-turn")
export class Turn extends View {
  private readonly turn = new Live<TurnData>(
    this,
    "turn",
    ["events", "learning", "claims"],
    () => ({
      // An address without an id is an unknown turn, not a malformed command.
      turn_id: this.item || "-",
    }),
  );

  private async forget(conversation_id: string): Promise<void> {
    const loss = await this.app.act<Loss>("forget", { conversation_id });
    if (!loss) return;
    const summary = t("forgetText", {
      turns: t("turns", { count: loss.turns }),
      claims: t("claims", { count: loss.claims }),
    });
    const question = {
      title: t("forgetTitle"),
      text: [summary, ...lossDetails(loss)].join("\n\n"),
      confirm: t("forgetConfirm"),
      destructive: true,
    };
    if (!(await this.app.shell.ask(question))) return;
    if (!(await this.app.act("forget", { conversation_id, confirm: true }))) return;
    this.app.shell.toast({ text: t("forgotten") });
    returnTo("timeline", true);
  }

  private said(turn: TurnData) {
    const { hass } = this.app;
    return html`<section class="card stack" aria-label=${t("said")}>
      ${turn.text === null ? html`<p class="muted">${t("gone")}</p>` : html`<p class="sentence text">${turn.text}</p>`}
      ${turn.reply ? html`<p class="reply text"><span class="visually-hidden">${t("reply")}: </span><span class="lines">${turn.reply}</span></p>` : nothing}
      <dl class="facts">
        ${fact(t("when"), moment(hass, turn.at))}
        ${fact(t("room"), turn.area_id && (hass.areas[turn.area_id]?.name ?? turn.area_id))}
        ${fact(t("handler"), handlerName.has(turn.handled_by) && handlerName(turn.handled_by))}
        ${fact(t("agent"), turn.llm_agent && (hass.states[turn.llm_agent]?.attributes.friendly_name ?? turn.llm_agent))}
        ${fact(t("took"), turn.seconds !== null && duration(hass, turn.seconds))}
      </dl>
      <div class="row" ?hidden=${!turn.private && !turn.automated}>
        ${turn.private ? badge(t("private")) : nothing}
        ${turn.automated ? badge(t("automated")) : nothing}
      </div>
    </section>`;
  }

  private why({ decision, repeatable, handled_by: by }: TurnData) {
    if (!decision) {
      return html`<section class="card stack">
        <h2>${t("origin")}</h2>
        <p>${originText.or(by)}</p>
      </section>`;
    }
    return html`<section class="card stack">
      <h2>${t(by === "eve" ? "whyEve" : by === "llm" ? "whyLlm" : "whyNot")}</h2>
      ${outageText.has(by) ? html`<p class="alert warn">${outageText(by)}</p>` : nothing}
      <eve-decision
        .app=${this.app}
        .decision=${decision}
        .shows=${repeatable ? "past" : "all"}
      ></eve-decision>
    </section>`;
  }

  private done({ done, flaw, opinion, decision, handled_by: by }: TurnData) {
    if (!done || (by === "eve" && decision?.plan.length)) return nothing;
    return html`<section class="card stack">
      <h2>${t(by === "taught" ? "taughtPlan" : "done")}</h2>
      <div>${plan(this.app.hass, done)}</div>
      ${flaw ? html`<p class="muted">${flawText.or(flaw)}</p>` : nothing}
      ${
        opinion
          ? html`<h3>${opinionHeading(opinion)}</h3>
              <div>${plan(this.app.hass, opinion.plan)}</div>`
          : nothing
      }
    </section>`;
  }

  private mending({ id, done, decision }: TurnData) {
    return html`<eve-mending
      .app=${this.app}
      .turnId=${id}
      .experienceId=${done?.length ? id : undefined}
      .decided=${decision}
    ></eve-mending>`;
  }

  private memory(turn: TurnData) {
    const stations = Object.entries(turn.stations);
    if (stations.every(([, claims]) => !claims.length)) return nothing;
    return html`<section class="card stack">
      <h2>${t("memory")}</h2>
      ${stations.map(
        ([station, claims]) =>
          html`<div>
            <h3>${stationName.or(station)}</h3>
            <ul class="claims" aria-label=${stationName.or(station)}>
              ${claims.map((claim) => html`<li>${claimLink(claim)}</li>`)}
              ${claims.length ? nothing : html`<li><span class="muted">${t("none")}</span></li>`}
            </ul>
          </div>`,
      )}
    </section>`;
  }

  private actions({ id, conversation_id: root, seconds }: TurnData) {
    if (!root) return nothing;
    // Only a turn whose event is still stored has a duration.
    const links = html`<a class="button" href=${href("timeline", { turn_id: id })}
        >${t("events")}</a
      >
      <a class="button" href=${href("timeline", { trace_id: root })}>${t("conversation")}</a>`;
    return html`<div class="row">
      ${seconds === null ? nothing : links}
      <button class="bad" @click=${() => this.forget(root)}>${t("forget")}</button>
    </div>`;
  }

  override render() {
    return html`<div class="stack">
      ${backLink("timeline", t("back"), "row back")}
      ${loaded(this.turn, (turn) => [this.said(turn), this.why(turn), this.done(turn), this.mending(turn), this.memory(turn), this.actions(turn)])}
    </div>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
      .back {
        justify-self: start;
        min-height: 40px;
      }
      .sentence {
        font-size: 20px;
        line-height: 1.3;
      }
      .reply {
        justify-self: start;
        padding: 8px 12px;
        border-radius: 4px 16px 16px;
        background: var(--eve-tint);
      }
      .lines {
        white-space: pre-line;
      }
      h3 {
        font-size: 14px;
      }
      .claims {
        padding: 0;
        list-style: none;
      }
      .claims li > * {
        display: block;
        padding: 10px 0;
      }
    `,
  ];
}
