import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";

import { href } from "../../core/app";
import { type Page, Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { plan } from "../../ui/plan";
import { shared } from "../../ui/styles";
import { badge, chips, pagedList } from "../../ui/widgets";
import { Changing } from "./changing";
import { experienceStyles, sentence, words } from "./experience";
import { editLink, teachLink } from "./links";
import { hindranceText, kindName, type Phrase } from "./phrase";
import "./phrase-trial";

const TYPING_MS = 250;
const FEW_ROWS = 5;
const FILTERS = ["all", "taught", "learned", "questions", "removed"] as const;

const t = strings({
  label: ["Phrases", "Sätze"],
  search: ["Search the phrases", "Sätze durchsuchen"],
  show: ["Kind of phrase", "Art der Sätze"],
  all: ["All", "Alle"],
  taught: ["Taught", "Beigebracht"],
  learned: ["Learned", "Gelernt"],
  questions: ["Questions", "Fragen"],
  removed: ["Removed", "Entfernt"],
  intro: [
    "EVE handles these without the LLM, and new sentences made of words it knows.",
    "Das erledigt EVE ohne das LLM, ebenso neue Sätze aus Wörtern, die es kennt.",
  ],
  primer: [
    "Everyday wordings for lights, blinds, heating, music, timers and lists work too, without being listed.",
    "Alltägliche Sätze für Licht, Rollläden, Heizung, Musik, Timer und Listen gehen auch, ohne hier zu stehen.",
  ],
  introRemoved: [
    "EVE leaves these to the LLM and does not learn them again, until you restore or teach them.",
    "Das überlässt EVE dem LLM und lernt es nicht neu, bis du es wiederherstellst oder beibringst.",
  ],
  empty: [
    "No phrases yet. EVE learns them as you talk to it, or you teach one.",
    "Noch keine Sätze. EVE lernt sie, wenn ihr mit ihm sprecht, oder du bringst einen bei.",
  ],
  noMatch: ["No such phrase.", "Kein solcher Satz."],
  noneRemoved: ["No phrase has been removed.", "Kein Satz wurde entfernt."],
  answers: [
    "Answers with what the home shows at that moment",
    "Antwortet mit dem, was das Zuhause gerade meldet",
  ],
  try: ["Try", "Ausprobieren"],
  edit: ["Edit", "Ändern"],
  remove: ["Remove", "Entfernen"],
  restore: ["Restore", "Wiederherstellen"],
  didRemove: [
    "Removed: “{text}” is left to the LLM.",
    "Entfernt: „{text}“ bleibt dem LLM überlassen.",
  ],
  didRestore: ["Restored: “{text}”", "Wiederhergestellt: „{text}“"],
  tryIt: ["Try “{text}”", "„{text}“ ausprobieren"],
  teachIt: ["Teach it", "Beibringen"],
  diagnosis: ["What single words mean to EVE", "Was einzelne Wörter für EVE bedeuten"],
});

/** Stands in the address for the trial of what was searched for. */
const SEARCHED = "search";

/** What EVE can do. It asks its page to keep the search, the filter and the open trial. */
@customElement("eve-phrases")
export class Phrases extends Changing {
  @property() query = "";
  @property() show = "";
  @property() trying = "";
  private readonly list = new Paged<Phrase>(this, "learning/phrases", ["learning"], () => ({
    query: this.query.trim(),
    show: this.filter,
  }));
  private extended?: Page<Phrase>;
  private hasPrimer = false;
  private timer?: number;

  private get filter() {
    return FILTERS.find((each) => each === this.show) ?? "all";
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  override updated(): void {
    const page = this.list.value;
    if (!page?.next || page.items.length >= FEW_ROWS || page === this.extended) return;
    this.extended = page;
    void this.list.more();
  }

  private keep(params: Record<string, string>): void {
    this.dispatchEvent(new CustomEvent("params", { detail: params }));
  }

  private typed(event: Event): void {
    const input = event.target as HTMLInputElement;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.keep({ q: input.value, try: "" }), TYPING_MS);
  }

  private async removeOrRestore({ id, kind, text, hindrance }: Phrase): Promise<void> {
    const remove = ["learning/remove", { experience_id: id, as_wording: kind === "wording" }] as const; // prettier-ignore
    const restore = ["learning/restore", { experience_id: id }] as const;
    const wasRemoved = hindrance === "removed";
    const [command, fields] = wasRemoved ? restore : remove;
    const [back, backFields] = wasRemoved ? remove : restore;
    if (!(await this.change(command, fields, [this.list]))) return;
    const action = { label: words("undo"), run: () => this.app.act(back, backFields) };
    this.app.shell.toast({ text: t(wasRemoved ? "didRestore" : "didRemove", { text }), action });
  }

  private tryButton(id: string, label: string) {
    const isOpen = this.trying === id;
    const toggle = () => this.keep({ try: isOpen ? "" : id });
    return html`<button class="plain text" aria-expanded=${isOpen} @click=${toggle}>
      ${label}
    </button>`;
  }

  private buttons(item: Phrase) {
    const change = () => this.removeOrRestore(item);
    if (item.hindrance === "removed")
      return html`<button @click=${change}>${t("restore")}</button>`;
    const address = editLink(item.id, item.kind === "wording");
    return html`${this.tryButton(item.id, t("try"))}
      ${item.plan.length ? html`<a class="why" href=${address}>${t("edit")}</a>` : nothing}
      <button class="plain bad" @click=${change}>${t("remove")}</button>`;
  }

  private row(item: Phrase) {
    const { app } = this;
    return html`<div class="entry">
        <div class="stack">
          ${sentence(item.text)}
          ${item.plan.length ? plan(app.hass, item.plan) : html`<div>${t("answers")}</div>`}
          <div class="row">
            ${badge(kindName(item.kind), item.kind === "taught" ? "good" : "info")}
            ${item.hindrance ? badge(hindranceText(item.hindrance), "warn") : nothing}
            ${item.private ? html`<span class="origin muted">${words("private")}</span>` : nothing}
          </div>
        </div>
        <div class="row buttons">${this.buttons(item)}</div>
      </div>
      ${
        this.trying === item.id
          ? html`<eve-phrase-trial
              .app=${app}
              .example=${item.example}
              .language=${item.language}
              .usualRoom=${item.area_id ?? ""}
            ></eve-phrase-trial>`
          : nothing
      }`;
  }

  /** A sentence may well work without being a phrase. */
  private searched() {
    const text = this.query.trim();
    if (!text) return nothing;
    return html`<div class="row">
        ${this.tryButton(SEARCHED, t("tryIt", { text }))}
        <a class="why" href=${teachLink({ text })}>${t("teachIt")}</a>
      </div>
      ${
        this.trying === SEARCHED
          ? html`<eve-phrase-trial
              class="card"
              .app=${this.app}
              .example=${text}
            ></eve-phrase-trial>`
          : nothing
      }`;
  }

  override render() {
    const { filter, list } = this;
    const page = list.value as (Page<Phrase> & { primer: boolean }) | undefined;
    this.hasPrimer = page?.primer ?? this.hasPrimer;
    const isRemoved = filter === "removed";
    const isNarrowed = this.query.trim() || (filter !== "all" && !isRemoved);
    const empty = t(isNarrowed ? "noMatch" : isRemoved ? "noneRemoved" : "empty");
    const options = FILTERS.map((each) => [each, t(each)] as const);
    const choose = (show: string) => this.keep({ show: show === "all" ? "" : show, try: "" });
    return html`<div class="stack">
      <input
        type="search"
        aria-label=${t("search")}
        placeholder=${t("search")}
        .value=${this.query}
        @input=${this.typed}
      />
      ${chips(t("show"), options, filter, choose)}
      <p class="intro">
        ${isRemoved ? t("introRemoved") : `${t("intro")} ${this.hasPrimer ? t("primer") : ""}`}
      </p>
      ${pagedList(list, t("label"), empty, (item) => this.row(item))} ${this.searched()}
      <div>
        <a class="why" href=${href("learning", { tab: "diagnosis" })}>${t("diagnosis")}</a>
      </div>
    </div>`;
  }

  static override styles = [
    shared,
    experienceStyles,
    css`
      .entry {
        row-gap: 0;
      }
      .row.buttons {
        gap: 0;
        margin-inline-end: -12px;
      }
      button.plain {
        padding: 0 12px;
      }
      li eve-phrase-trial {
        margin-top: 8px;
        padding-top: 12px;
        border-top: 1px dashed var(--divider-color);
      }
    `,
  ];
}
