import type { Live } from "../../core/live";
import { Part } from "../../core/view";

const DOUBLE_TAP_MS = 500;

/** A list whose buttons make their own row go away. */
export class Changing extends Part {
  private busyUntil = 0;

  /** Runs a command once, however often it is tapped, and keeps the focus in the list. */
  protected async change(
    command: string,
    fields: object,
    lists: Pick<Live<unknown>, "refresh">[],
  ): Promise<boolean> {
    const start = performance.now();
    if (start < this.busyUntil) return false;
    this.busyUntil = Infinity;
    const rows = () => [...this.renderRoot.querySelectorAll("li")];
    const at = rows().findIndex((row) => row.matches(":focus-within"));
    const answer = await this.app.act(command, fields);
    await Promise.all(lists.map((list) => list.refresh()));
    await this.updateComplete;
    this.busyUntil = start + DOUBLE_TAP_MS;
    if (at >= 0 && !this.shadowRoot?.activeElement) {
      const next = rows()[at] ?? rows().at(-1) ?? this.renderRoot.querySelector(".intro");
      next?.setAttribute("tabindex", "-1");
      (next as HTMLElement | null)?.focus();
    }
    return answer !== undefined;
  }
}
