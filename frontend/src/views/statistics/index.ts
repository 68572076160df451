import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { href } from "../../core/app";
import { Live } from "../../core/live";
import { View } from "../../core/view";
import { kindName, lifecycleName, scopeName } from "../../ui/labels";
import { shared } from "../../ui/styles";
import { chips, loaded } from "../../ui/widgets";
import { STATES } from "./jobs";
import { t } from "./strings";

const GROUPS = { lifecycle: lifecycleName, kind: kindName, scope: scopeName, work: t };
type Group = keyof typeof GROUPS;
type Counts = Record<Group, Record<string, number>> & { extracts: boolean };

@customElement("eve-statistics")
export class Statistics extends View {
  private readonly counts = new Live<Counts>(this, "statistics", ["claims", "jobs", "health"]);

  private group(group: Group, counts: Record<string, number>) {
    const rows = Object.entries(counts).map(([key, count]) => {
      const name = GROUPS[group].or(key);
      // Only the count by kind includes the inventory and the interfaces.
      const filters = group === "kind" ? { kind: key } : { [group]: key, kind: "said" };
      const link = html`<a href=${href("explorer", { ...filters, view: "list" })}>${name}</a>`;
      return html`<dt>${group === "work" ? name : link}</dt>
        <dd>${count.toLocaleString(this.app.hass.locale.language)}</dd>`;
    });
    return html`<section class="card stack" aria-label=${t(group)}>
      <h2>${t(group)}</h2>
      ${rows.length ? html`<dl>${rows}</dl>` : html`<p class="muted">${t("none")}</p>`}
    </section>`;
  }

  override render() {
    const state = STATES.find((each) => each === this.param("state")) ?? "";
    const states = [["", t("all")] as const, ...STATES.map((each) => [each, t(each)] as const)];
    const groups = Object.keys(GROUPS) as Group[];
    const off = this.counts.value?.extracts === false;
    return html`<div class="stack">
      ${loaded(
        this.counts,
        (counts) =>
          html`<div class="groups">
            ${groups.map((group) => this.group(group, counts[group]))}
          </div>`,
      )}
      <h2 class="jobs">${t("jobs")}</h2>
      ${off ? html`<p class="alert info">${t("notSetUp")}</p>` : nothing}
      ${chips(t("jobs"), states, state, (chosen) => this.setParams({ state: chosen }))}
      <eve-jobs .app=${this.app} .state=${state}></eve-jobs>
    </div>`;
  }

  static override styles = [
    shared,
    css`
      .groups {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
        gap: 12px;
      }
      dl {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 8px 12px;
      }
      dd {
        font-variant-numeric: tabular-nums;
        font-weight: 500;
        text-align: end;
      }
      h2.jobs {
        margin: 12px 4px 0;
      }
    `,
  ];
}
