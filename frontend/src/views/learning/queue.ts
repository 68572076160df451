import type { Page } from "../../core/live";
import type { Experience, Verdict } from "./experience";

export interface Row {
  key: string;
  item: Experience;
  /** It no longer needs a verdict, but keeps its place so that nothing moves. */
  settled?: boolean;
  /** It has just been given this verdict, and is on its way out. */
  leaving?: Verdict;
}

// The id is of no use here: it changes when the sentence is said again.
const keyOf = ({ language, text, plan }: Experience) =>
  JSON.stringify([language, text.toLowerCase(), plan]);

/** The rows on the screen. They move only when the reader does something. */
export class Queue {
  rows: Row[] = [];
  /** What has arrived since, and would push the rows down. */
  fresh: Row[] = [];
  /** Answers that were under way during a verdict or an undo must not reverse it. */
  private readonly judged = new Set<string>();
  private readonly restored = new Set<string>();

  /** Takes the backend's present list. */
  take({ items, next }: Page<Experience>): void {
    const listed = new Map(items.map((item) => [keyOf(item), item]));
    const oldest = next ? (items.at(-1)?.at ?? "~") : "";
    for (const row of this.rows) {
      const item = listed.get(row.key);
      listed.delete(row.key);
      if (item) this.restored.delete(row.key);
      if (item && !row.leaving)
        row.item = { ...row.item, id: item.id, can_reject: item.can_reject };
      row.settled = !item && row.item.at >= oldest && !this.restored.has(row.key);
    }
    const others = [...listed]
      .filter(([, item]) => !this.judged.has(item.id))
      .map(([key, item]) => ({ key, item }));
    const last = this.rows.at(-1)?.item.at ?? "~";
    this.rows.push(...others.filter(({ item }) => item.at <= last));
    this.fresh = others.filter(({ item }) => item.at > last);
    for (const id of this.judged) if (!items.some((item) => item.id === id)) this.judged.delete(id);
  }

  showFresh(): void {
    this.rows = [...this.fresh, ...this.rows.filter((row) => !row.settled)];
    this.fresh = [];
  }

  /** Returns the row that is next in line after one, or else the one before it. */
  neighbour(row: Row): Row | undefined {
    const at = this.rows.indexOf(row);
    const around = [...this.rows.slice(at + 1), ...this.rows.slice(0, at).reverse()];
    return around.find((each) => !each.settled && !each.leaving);
  }

  judge(row: Row, verdict: Verdict): void {
    row.leaving = verdict;
    this.judged.add(row.item.id);
    this.restored.delete(row.key);
  }

  remove(row: Row): void {
    if (!row.leaving) return;
    this.rows = this.rows.filter((each) => each !== row && !each.settled);
    if (!this.rows.length) this.showFresh();
  }

  restore(row: Row, at: number): void {
    row.leaving = row.settled = undefined;
    this.judged.delete(row.item.id);
    this.restored.add(row.key);
    this.rows = this.rows.filter((each) => each.key !== row.key);
    this.fresh = this.fresh.filter((each) => each.key !== row.key);
    this.rows.splice(at, 0, row);
  }
}
