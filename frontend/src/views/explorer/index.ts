import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";

import { View } from "../../core/view";
import { shared } from "../../ui/styles";
import { chips } from "../../ui/widgets";
import "./cloud-card";
import { filterFields, filtersFrom } from "./filters";
import "./list";
import { t } from "./texts";

const TYPING_MS = 300;

/** The claims, as a cloud or as a list. */
@customElement("eve-explorer")
export class Explorer extends View {
  @state() private cannotDraw = false;
  private readonly onPhone = matchMedia("(max-width: 700px)").matches;
  private typing?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.typing);
  }

  private get display(): string {
    if (this.cannotDraw) return "list";
    const asked = this.param("view");
    if (asked === "cloud" || asked === "list") return asked;
    // A link to the claims that wait for a verdict leads to where one can be given.
    return this.onPhone || this.cameToReview ? "list" : "cloud";
  }

  private get cameToReview(): boolean {
    return this.param("lifecycle") === "candidate" || this.param("flagged") === "1";
  }

  private filter(values: Record<string, string>): void {
    this.setParams({ ...values, view: this.display });
  }

  private type(event: Event): void {
    const query = (event.target as HTMLInputElement).value;
    clearTimeout(this.typing);
    this.typing = window.setTimeout(() => this.filter({ query }), TYPING_MS);
  }

  override render() {
    const { app, display } = this;
    const filters = filtersFrom((name) => this.param(name));
    const displays = (["cloud", "list"] as const).map((name) => [name, t(name)] as const);
    return html`<div class="stack">
      <div class="row" role="search">
        <input
          class="grow"
          type="search"
          aria-label=${t("search")}
          placeholder=${t("search")}
          .value=${this.param("query")}
          @input=${this.type}
        />
        ${this.cannotDraw ? nothing : chips(t("display"), displays, display, (view) => this.setParams({ view }))}
      </div>
      <div class="row">${filterFields(filters, app.isAdmin, (values) => this.filter(values))}</div>
      ${this.cannotDraw ? html`<p class="alert info" role="status">${t("noCloud")}</p>` : nothing}
      ${
        display === "list"
          ? html`<eve-claim-list .app=${app} .filters=${filters}></eve-claim-list>`
          : html`<eve-cloud-card
              .app=${app}
              .filters=${filters}
              @no-cloud=${() => (this.cannotDraw = true)}
            ></eve-cloud-card>`
      }
    </div>`;
  }

  static override styles = [
    shared,
    css`
      input.grow {
        flex-basis: 240px;
      }
      .chips button {
        min-height: 40px;
      }
    `,
  ];
}
