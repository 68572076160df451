import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import { href } from "../../core/app";
import { Paged } from "../../core/live";
import { Part } from "../../core/view";
import { shared } from "../../ui/styles";
import { ago } from "../../ui/time";
import { pagedList } from "../../ui/widgets";
import { type Claim, rule, summary, type Verdict, verdictName } from "./claim";
import type { Filters } from "./filters";
import { t } from "./texts";

@customElement("eve-claim-list")
export class ClaimList extends Part {
  @property({ attribute: false }) filters!: Filters;
  private readonly claims = new Paged<Claim>(this, "claims", ["claims"], () => this.filters);

  private async decide(event: MouseEvent, claim: Claim, verdict: Verdict): Promise<void> {
    const row = (event.target as Element).closest("li");
    const heir = row?.nextElementSibling ?? row?.previousElementSibling;
    if (!(await rule(this.app, claim.id, verdict))) return;
    // The button is about to go, and under a filter its row too.
    const stays = !this.filters.lifecycle && !this.filters.flagged;
    (stays ? row : heir)?.querySelector("a")?.focus({ preventScroll: true });
    await this.claims.refresh();
  }

  private row(claim: Claim) {
    const button = (verdict: Verdict, tone: string) =>
      html`<button
        class=${tone}
        aria-describedby="text-${claim.id}"
        @click=${(event: MouseEvent) => this.decide(event, claim, verdict)}
      >
        ${verdictName(verdict)}
      </button>`;
    const verdicts = html`<div class="row">
      ${button("reject", "bad")}${button("approve", "good")}
    </div>`;
    return html`<div class="row">
      <a href=${href(`claim/${claim.id}`)}>
        <span class="text words" id="text-${claim.id}">${claim.text}</span>
        <small class="row">
          ${summary(this.app.hass, claim)}
          <span class="muted">${ago(this.app.hass, claim.stated_at)}</span>
        </small>
      </a>
      ${claim.lifecycle === "candidate" ? verdicts : nothing}
    </div>`;
  }

  override render() {
    const empty = t(Object.values(this.filters).some(Boolean) ? "noMatch" : "empty");
    return pagedList(this.claims, t("claims"), empty, (claim) => this.row(claim));
  }

  static override styles = [
    shared,
    css`
      .list.card {
        padding: 0;
      }
      a {
        display: grid;
        flex: 1 1 280px;
        gap: 4px;
        min-width: 0;
        min-height: 40px;
        color: inherit;
      }
      a:hover {
        text-decoration: none;
      }
      a:hover .words {
        text-decoration: underline;
      }
      .words {
        display: -webkit-box;
        overflow: hidden;
        font-size: 16px;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 4;
      }
      small.row {
        gap: 2px 8px;
        font-size: 12px;
      }
    `,
  ];
}
