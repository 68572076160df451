import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";

import { href } from "../../core/app";
import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { shared } from "../../ui/styles";
import { select } from "../../ui/widgets";
import "./approvals";
import "./diagnosis";
import "./judged";
import "./phrases";
import "./review";
import "./showing";
import "./teach";

const MOST_COUNTED = 100;

const t = strings({
  label: ["Learning", "Lernen"],
  review: ["Waiting for you", "Wartet auf dich"],
  phrases: ["What EVE can do", "Was EVE kann"],
  teach: ["Teach", "Beibringen"],
  show: ["Show", "Anzeigen"],
  open: ["All that waits", "Alles Offene"],
  approvals: ["Approvals", "Freigaben"],
  confirmed: ["Confirmed", "Bestätigt"],
  contradicted: ["Contradicted", "Widersprochen"],
  rejected: ["Rejected", "Abgelehnt"],
});

const PLACES = ["review", "phrases", "teach"] as const;
const FILTERS = ["approvals", "confirmed", "contradicted", "rejected"] as const;
const TABS = [...PLACES, ...FILTERS, "diagnosis"] as const;

@customElement("eve-learning")
export class Learning extends View {
  private readonly waiting = new Live<{ to_review: number; approvals: number }>(
    this,
    "learning/waiting",
    ["learning"],
  );

  private get tab() {
    return TABS.find((tab) => tab === this.param("tab")) ?? "review";
  }

  private get place() {
    const { tab } = this;
    return tab === "diagnosis" ? "phrases" : (PLACES.find((each) => each === tab) ?? "review");
  }

  private count() {
    const { to_review = 0, approvals = 0 } = this.waiting.value ?? {};
    const count = to_review + approvals;
    if (!count) return nothing;
    return html`<span class="badge warn">${count}${to_review >= MOST_COUNTED ? "+" : ""}</span>`;
  }

  private teaching(): TemplateResult {
    const { app } = this;
    const isFilled = this.param("text") || this.param("edit");
    const form = html`<eve-teach .app=${app} .search=${this.search}></eve-teach>`;
    return html`${keyed(this.search, form)}
    ${isFilled ? nothing : html`<eve-showing .app=${app}></eve-showing>`}`;
  }

  private content(): TemplateResult {
    const { app, tab } = this;
    switch (tab) {
      case "review":
        return html`<eve-approvals .app=${app} brief></eve-approvals>
          <eve-review .app=${app} .othersWait=${!!this.waiting.value?.approvals}></eve-review>`;
      case "approvals":
        return html`<eve-approvals .app=${app}></eve-approvals>`;
      case "teach":
        return this.teaching();
      case "phrases":
        return html`<eve-phrases
          .app=${app}
          .query=${this.param("q")}
          .show=${this.param("show")}
          .trying=${this.param("try")}
          @params=${(event: CustomEvent<Record<string, string>>) => this.setParams(event.detail)}
        ></eve-phrases>`;
      case "diagnosis":
        return html`<eve-diagnosis .app=${app} .search=${this.search}></eve-diagnosis>`;
      default:
        return html`<eve-judged .app=${app} .list=${tab}></eve-judged>`;
    }
  }

  override render() {
    const filters = FILTERS.map((each) => [each, t(each)] as const);
    const filter = () =>
      select(t("show"), filters, this.tab === "review" ? "" : this.tab, (tab) => this.setParams({ tab }), t("open")); // prettier-ignore
    return html`<div class="stack">
      <nav aria-label=${t("label")}>
        ${PLACES.map(
          (tab) =>
            html`<a
              class="button"
              href=${href("learning", { tab })}
              aria-current=${tab === this.place ? "page" : "false"}
            >
              ${t(tab)} ${tab === "review" ? this.count() : nothing}
            </a>`,
        )}
      </nav>
      ${this.place === "review" ? filter() : nothing} ${this.content()}
    </div>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 860px;
        margin: auto;
      }
      nav {
        display: grid;
        grid-template-columns: repeat(3, auto);
        gap: 8px;
      }
      nav .button {
        min-height: 44px;
        padding: 4px 8px;
        border-radius: 8px;
        line-height: 1.2;
        text-align: center;
      }
      nav [aria-current="false"] {
        box-shadow: inset 0 0 0 1px var(--divider-color);
        background: none;
        color: var(--primary-text-color);
      }
      .field {
        display: flex;
        align-items: center;
        justify-self: end;
        gap: 8px;
      }
      @media (max-width: 700px) {
        nav {
          gap: 4px;
          font-size: 13px;
        }
      }
    `,
  ];
}
