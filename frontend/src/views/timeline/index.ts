import { mdiClose } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { type Page, Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { View } from "../../core/view";
import { stationName } from "../../ui/labels";
import { shared } from "../../ui/styles";
import { chips, icon, loaded, more, notice, select } from "../../ui/widgets";
import { byDay, episode } from "./episode";
import { CATEGORIES, categoryName, type StoredEvent, typeName } from "./wording";

const IDS = ["claim_id", "turn_id", "trace_id"] as const;
const FILTERS = [...IDS, "category", "type", "station"];
const STATIONS = ["found", "compiled", "handed"] as const;

const t = strings({
  all: ["All", "Alle"],
  category: ["Category", "Kategorie"],
  type: ["Type", "Art"],
  station: ["Station of a memory", "Station einer Erinnerung"],
  claim_id: ["One memory", "Eine Erinnerung"],
  turn_id: ["One turn", "Ein Satz"],
  trace_id: ["One conversation or job", "Ein Gespräch oder Vorgang"],
  remove: ["Remove the filter: {name}", "Filter entfernen: {name}"],
  clear: ["Remove all filters", "Alle Filter entfernen"],
  noMatch: ["No event fits these filters.", "Kein Ereignis passt zu diesen Filtern."],
  empty: [
    "Nothing has happened yet. Talk to EVE in Assist, and each sentence appears here.",
    "Noch ist nichts passiert. Sprich in Assist mit EVE, dann erscheint hier jeder Satz.",
  ],
});

/** The stored events, newest first. */
@customElement("eve-timeline")
export class Timeline extends View {
  private readonly events = new Paged<StoredEvent>(this, "events", ["events", "claims"], () =>
    // A command's own name is its `type`.
    Object.fromEntries(
      FILTERS.map((name) => [name === "type" ? "event_type" : name, this.param(name)]),
    ),
  );

  private narrowing(name: (typeof IDS)[number]) {
    if (!this.param(name)) return nothing;
    const first = this.events.value?.items[0];
    const words = { claim_id: first?.claim?.text, turn_id: first?.text, trace_id: "" }[name];
    return html`<button
      class="narrowing"
      aria-label=${t("remove", { name: t(name) })}
      @click=${() => this.setParams({ [name]: "" })}
    >
      <span>${t(name)}${words ? `: ${words}` : ""}</span>${icon(mdiClose)}
    </button>`;
  }

  private filters() {
    const category = this.param("category");
    const categories = Object.keys(CATEGORIES).filter(
      (name) => this.app.isAdmin || !["dream", "inventory"].includes(name),
    );
    const types = new Set(
      categories
        .filter((name) => !category || name === category)
        .flatMap((name) => CATEGORIES[name] ?? []),
    );
    return html`${chips(
        t("category"),
        [["", t("all")], ...categories.map((name) => [name, categoryName.or(name)] as const)],
        category,
        (chosen) => this.setParams({ category: chosen, type: "", station: "" }),
      )}
      <div class="row">
        ${select(
          t("type"),
          [...types].map((type) => [type, typeName(type)]),
          this.param("type"),
          (type) => this.setParams({ type, station: "" }),
        )}
        ${select(
          t("station"),
          STATIONS.map((name) => [name, stationName(name)]),
          this.param("station"),
          (station) => this.setParams({ station, type: "", category: "" }),
        )}
      </div>
      <div class="row" ?hidden=${!IDS.some((name) => this.param(name))}>
        ${IDS.map((name) => this.narrowing(name))}
      </div>`;
  }

  private nothingFound() {
    if (!FILTERS.some((name) => this.param(name)))
      return html`<div class="card">${notice(t("empty"))}</div>`;
    const clear = () => this.setParams(Object.fromEntries(FILTERS.map((name) => [name, ""])));
    return html`<div class="card stack">
      ${notice(t("noMatch"))}<button class="plain" @click=${clear}>${t("clear")}</button>
    </div>`;
  }

  private days({ items, next }: Page<StoredEvent>) {
    if (!items.length && !next) return this.nothingFound();
    const { hass } = this.app;
    return html`${repeat(
      byDay(hass, items),
      ({ day }) => day,
      ({ day, episodes }) =>
        html`<h2>${day}</h2>
          <ul class="list card" aria-label=${day}>
            ${repeat(
              episodes,
              ([first]) => first.id,
              (events) => html`<li>${episode(hass, events, this.param("trace_id"))}</li>`,
            )}
          </ul>`,
    )}${more(this.events)}`;
  }

  override render() {
    return html`<div class="stack">
      ${this.filters()}${loaded(this.events, (page) => this.days(page))}
    </div>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
      h2 {
        margin: 8px 4px 0;
        font-size: 16px;
        font-weight: 500;
      }
      .chips {
        flex-wrap: wrap;
      }
      .narrowing {
        max-width: 100%;
      }
      .narrowing span {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .list.card > li {
        padding: 2px 16px 12px;
      }
      .title {
        display: flex;
        align-items: baseline;
        gap: 12px;
        padding: 10px 0;
      }
      a.title:hover {
        text-decoration: none;
      }
      a.title:hover > :last-child {
        text-decoration: underline;
      }
      .title a {
        margin: -10px 0;
        padding: 10px 0;
      }
      .said {
        color: var(--primary-text-color);
        font-size: 16px;
        font-weight: 500;
      }
      .events {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        padding: 0;
      }
      .events li {
        display: flex;
        gap: 12px;
      }
      .events .icon {
        color: var(--tone, var(--secondary-text-color));
      }
      .events a {
        display: block;
        margin: -9px 0;
        padding: 9px 0;
      }
      .head {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        gap: 0 8px;
      }
    `,
  ];
}
