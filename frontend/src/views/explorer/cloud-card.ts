import { isDark } from "../../core/hass";
import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import type { Graph } from "../../cloud";
import { Live } from "../../core/live";
import { Part } from "../../core/view";
import { shared } from "../../ui/styles";
import { loaded, notice } from "../../ui/widgets";
import { type Filters, type Group, isSaid } from "./filters";
import { legend, lookOf } from "./looks";
import "./stage";
import { t } from "./texts";

type Claims = Graph & { groups: Group[] };

/** The cloud with its legend. It holds every claim and filters here, so no filter moves a point. */
@customElement("eve-cloud-card")
export class CloudCard extends Part {
  @property({ attribute: false }) filters!: Filters;
  private readonly all = new Live<Claims>(this, "claim_cloud", ["claims"]);
  private readonly found = new Live<Claims>(this, "claim_cloud", ["claims"], () =>
    this.filters.query ? this.filters : undefined,
  );
  // Home Assistant writes a new theme into the page's style, and no view is told of it.
  private readonly theme = new MutationObserver(() => setTimeout(() => this.requestUpdate()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.theme.observe(document.documentElement, { attributeFilter: ["style"] });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.theme.disconnect();
  }

  private status(graph: Claims, count: number): string {
    const matches = this.found.value?.ids.length;
    if (this.found.error) return this.found.error;
    if (!count || matches === 0) return t("noMatch");
    if (matches) return t("matches", { count: matches });
    return t("count", { count }) + (graph.groups.some(isSaid) ? "" : `. ${t("empty")}`);
  }

  private card(graph: Claims) {
    if (!graph.ids.length) return html`<div class="card">${notice(t("empty"))}</div>`;
    const dark = isDark(this.app.hass);
    const looks = graph.groups.map((group) => lookOf(group, this.filters, dark));
    const count = graph.group_of.filter((group) => !looks[group]?.hidden).length;
    const matches = this.found.value && new Set(this.found.value.ids);
    const picture = { graph, looks, matches, lineColour: getComputedStyle(this).color };
    const shown = looks.filter((look) => !look.hidden);
    return html`<div class="card stack">
      <p role="status">${this.status(graph, count)}</p>
      <eve-cloud-stage .app=${this.app} .picture=${picture}></eve-cloud-stage>
      ${count ? legend(shown, dark) : nothing}
      <p>${t("nearness")}<br /><small class="muted">${t("help")}</small></p>
    </div>`;
  }

  override render() {
    return loaded(this.all, (graph) => this.card(graph));
  }

  static override styles = [
    shared,
    css`
      .legend {
        gap: 4px 16px;
        padding: 0;
      }
      .legend li {
        gap: 6px;
      }
    `,
  ];
}
