import { css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { href } from "../../core/app";
import { Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { plan, type Step } from "../../ui/plan";
import { withSlots } from "../../ui/slots";
import { shared } from "../../ui/styles";
import { loaded, more, pagedList } from "../../ui/widgets";
import { type Experience, experienceStyles, status, words } from "./experience";

interface Action {
  id: string;
  plan: Step[];
  phrasings: Experience[];
  has_more: boolean;
}

const t = strings({
  label: ["Actions", "Aktionen"],
  intro: [
    "What EVE has seen done, and the ways in which you say it. Choose a sentence to see what its words mean to EVE.",
    "Was EVE beobachtet hat und wie ihr es sagt. Wähle einen Satz, um zu sehen, was seine Wörter für EVE bedeuten.",
  ],
  empty: [
    "EVE knows no action yet. Give it a command, or teach it a phrase.",
    "EVE kennt noch keine Aktion. Gib einen Befehl oder bring einen Satz bei.",
  ],
  all: ["All phrasings", "Alle Formulierungen"],
});

/** One action, and the sentences that lead to it. */
@customElement("eve-action")
export class ActionRow extends Part {
  @property({ attribute: false }) action!: Action;
  @state() private open = false;
  private readonly all = new Paged<Experience>(this, "learning/phrasings", ["learning"], () =>
    this.open ? { action_id: this.action.id } : undefined,
  );

  override render() {
    const { action, all } = this;
    const phrasing = (item: Experience) => {
      const { text, language } = item;
      return html`<li>
        <a href=${href("learning", { tab: "diagnosis", text, language })}>
          <span class="text">${withSlots(words("quoted", { text }))}</span> ${status(item)}
        </a>
      </li>`;
    };
    return html`${plan(this.app.hass, action.plan)}
      <ul>
        ${(all.value?.items ?? action.phrasings).map(phrasing)}
      </ul>
      ${
        this.open
          ? loaded(all, () => more(all))
          : action.has_more
            ? html`<button class="plain" @click=${() => (this.open = true)}>${t("all")}</button>`
            : ""
      }`;
  }

  static override styles = [
    shared,
    css`
      ul {
        padding: 0;
        list-style: none;
      }
      li a {
        display: flex;
        flex-wrap: wrap;
        align-content: center;
        align-items: center;
        justify-content: space-between;
        gap: 0 8px;
        min-height: 40px;
        padding: 4px 0 4px 12px;
        color: inherit;
      }
    `,
  ];
}

@customElement("eve-actions")
export class Actions extends Part {
  private readonly list = new Paged<Action>(this, "learning/actions", ["learning"]);

  override render() {
    const row = (action: Action) =>
      html`<eve-action .app=${this.app} .action=${action}></eve-action>`;
    return html`<div class="stack">
      <p class="intro">${t("intro")}</p>
      ${pagedList(this.list, t("label"), t("empty"), row)}
    </div>`;
  }

  static override styles = [shared, experienceStyles];
}
