import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { type Page, Paged } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { shared } from "../../ui/styles";
import { loaded, more } from "../../ui/widgets";
import "./disagreements";
import { type Experience, experienceStyles, type Judged } from "./experience";
import { said, type Verdict, words } from "./experience";
import { Queue, type Row } from "./queue";
import { allDone, LEAVING_MS, reviewRow, reviewStyles } from "./review-row";

/** The next row slides under the finger, where the second half of a double tap would hit it. */
const DOUBLE_TAP_MS = 500;
const FEW_ROWS = 5;
const VERDICT_KEYS: Record<string, Verdict> = { r: "confirm", w: "refute", f: "refute", x: "reject" }; // prettier-ignore
const MOVING_KEYS: Record<string, number> = { j: 1, arrowdown: 1, k: -1, arrowup: -1 };

const t = strings({
  label: ["Sentences to review", "Zu prüfende Sätze"],
  intro: [
    "Was this what was meant? Nothing here moves a device.",
    "War das so gemeint? Hier wird nichts geschaltet.",
  ],
  fresh: ["Show {count} new", "Einen neuen anzeigen|{count} neue anzeigen"],
  keys: [
    "Keys: J next, K previous, R right, W wrong, X reject, U undo",
    "Tasten: J weiter, K zurück, R richtig, F falsch, X ablehnen, U rückgängig",
  ],
});

/** Sentence, action, right or wrong. */
@customElement("eve-review")
export class Review extends Part {
  private readonly list = new Paged<Experience>(this, "learning/experiences", ["learning"], () => ({
    list: "review",
  }));
  private readonly queue = new Queue();
  /** One for each verdict that stands, the latest last. */
  private readonly undos: (() => Promise<void>)[] = [];
  private taken?: Page<Experience>;
  private busyUntil = 0;
  /** Something else on the page waits, so that not all is done. */
  @property({ type: Boolean }) othersWait = false;
  @state() private disagreements = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.pressed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.pressed);
  }

  private get elements(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll("li")];
  }

  private readonly pressed = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const typing = path.some((at) => at instanceof Element && at.matches("input, textarea, select, dialog")); // prettier-ignore
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const at = this.elements.findIndex((element) => path.includes(element));
    const [row, verdict, step] = [this.queue.rows[at], VERDICT_KEYS[key], MOVING_KEYS[key]];
    if (step && (row || key.length === 1)) this.elements[row ? at + step : 0]?.focus();
    else if (event.repeat) return;
    else if (verdict && row) void this.judge(row, verdict);
    else if (key === "u") void this.undos.at(-1)?.();
    else return;
    event.preventDefault();
  };

  private async focusOn(row?: Row): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    const element = row && this.elements[this.queue.rows.indexOf(row)];
    (element ?? this.renderRoot.querySelector<HTMLElement>("li, .done"))?.focus();
  }

  private async judge(row: Row, verdict: Verdict): Promise<void> {
    if (row.leaving || row.settled || performance.now() < this.busyUntil) return;
    if (verdict === "reject" && !row.item.can_reject) return;
    this.busyUntil = performance.now() + DOUBLE_TAP_MS;
    const { app, queue, undos } = this;
    const [{ id, text }, at] = [row.item, queue.rows.indexOf(row)];
    const send = (verdict: Verdict) =>
      app.act<Judged>("learning/judge", { experience_id: id, verdict });
    const putBack = () => {
      if (!undos.includes(undo)) return false;
      undos.splice(undos.indexOf(undo), 1);
      queue.restore(row, at);
      this.busyUntil = performance.now() + DOUBLE_TAP_MS;
      void this.focusOn(row);
      return true;
    };
    const undo = async () => {
      if (!putBack()) return;
      app.shell.toast({ text: said("withdraw", { text }) });
      if ((await sent) && !(await send("withdraw"))) this.leave(row, verdict);
    };
    const sent = send(verdict);
    const action = { label: words("undo"), run: undo };
    undos.push(undo);
    this.leave(row, verdict);
    app.shell.toast({ text: said(verdict, { text }), action });
    const answer = await sent;
    if (!answer) putBack();
    else if (answer.approval_id) app.shell.toast({ text: said("sensitive"), action });
  }

  private leave(row: Row, verdict: Verdict): void {
    this.queue.judge(row, verdict);
    this.requestUpdate();
    setTimeout(() => {
      if (!row.leaving) return;
      const next = this.queue.neighbour(row);
      this.queue.remove(row);
      void this.focusOn(next);
    }, LEAVING_MS);
  }

  private showFresh(): void {
    this.queue.showFresh();
    this.busyUntil = performance.now() + DOUBLE_TAP_MS;
    void this.focusOn();
  }

  override render() {
    const counted = (event: CustomEvent<number>) => (this.disagreements = event.detail);
    return html`<eve-disagreements .app=${this.app} @counted=${counted}></eve-disagreements>
      ${this.rows()}`;
  }

  private rows() {
    const { list, queue } = this;
    if (list.value && list.value !== this.taken) {
      queue.take((this.taken = list.value));
      if (list.value.next && list.value.items.length < FEW_ROWS) void list.more();
    }
    if (!queue.rows.length) {
      const done = this.disagreements || this.othersWait ? nothing : allDone(this.undos.length);
      return loaded(list, ({ next }) => (next ? more(list) : done));
    }
    return html`<div class="stack">
      <div class="fresh" aria-live="polite">
        <button ?hidden=${!queue.fresh.length} @click=${this.showFresh}>
          ${t("fresh", { count: queue.fresh.length })}
        </button>
      </div>
      <p class="intro">${t("intro")} <span class="keys">${t("keys")}</span></p>
      <ul class="stack" aria-label=${t("label")}>
        ${repeat(
          queue.rows,
          (row) => row.key,
          (row) => reviewRow(this.app.hass, row, (verdict) => void this.judge(row, verdict)),
        )}
      </ul>
      ${loaded(list, () => more(list))}
    </div>`;
  }

  static override styles = [shared, experienceStyles, reviewStyles];
}
