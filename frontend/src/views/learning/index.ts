import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { shared } from "../../ui/styles";
import { chips } from "../../ui/widgets";
import "./actions";
import "./approvals";
import "./diagnosis";
import "./judged";
import "./review";
import "./teach";

const t = strings({
  label: ["Learning", "Lernen"],
  review: ["Review", "Prüfen"],
  approvals: ["Approvals", "Freigaben"],
  teach: ["Teach", "Beibringen"],
  actions: ["Actions", "Aktionen"],
  confirmed: ["Confirmed", "Bestätigt"],
  contradicted: ["Contradicted", "Widersprochen"],
  rejected: ["Rejected", "Abgelehnt"],
  diagnosis: ["Diagnosis", "Diagnose"],
});

const TABS = [
  ...(["review", "approvals", "teach", "actions"] as const),
  ...(["confirmed", "contradicted", "rejected", "diagnosis"] as const),
];

@customElement("eve-learning")
export class Learning extends View {
  private get tab() {
    return TABS.find((tab) => tab === this.param("tab")) ?? "review";
  }

  private content(): TemplateResult {
    const { app, tab } = this;
    switch (tab) {
      case "review":
        return html`<eve-review .app=${app}></eve-review>`;
      case "approvals":
        return html`<eve-approvals .app=${app}></eve-approvals>`;
      case "teach":
        return html`<eve-teach .app=${app}></eve-teach>`;
      case "actions":
        return html`<eve-actions .app=${app}></eve-actions>`;
      case "diagnosis":
        return html`<eve-diagnosis .app=${app} .search=${this.search}></eve-diagnosis>`;
      default:
        return html`<eve-judged .app=${app} .list=${tab}></eve-judged>`;
    }
  }

  override render() {
    const options = TABS.map((tab) => [tab, t(tab)] as const);
    return html`<div class="stack">
      ${chips(t("label"), options, this.tab, (tab) => this.setParams({ tab, text: "", language: "" }))}
      ${this.content()}
    </div>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 860px;
        margin: auto;
      }
      .chips {
        flex-wrap: wrap;
      }
      .chips button {
        min-height: 40px;
      }
      @media (max-width: 700px) {
        .chips {
          display: grid;
          grid-template-columns: repeat(4, auto);
          gap: 4px;
        }
        .chips button {
          padding: 0 4px;
          font-size: 12px;
        }
      }
    `,
  ];
}
