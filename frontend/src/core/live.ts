import type { ReactiveController } from "lit";

import type { Topic } from "./app";
import { keep, kept } from "./place";
import type { Part } from "./view";

type Fields = () => object | undefined;

/**
 * The answer to a command, kept up to date. It is fetched anew when the fields or one of the topics
 * change. While the fields are `undefined`, nothing is fetched.
 */
export class Live<T> implements ReactiveController {
  value?: T;
  error?: string;
  protected asked?: string;
  private busy = false;
  private stale = false;
  private stop?: () => void;

  constructor(
    protected readonly host: Part,
    protected readonly command: string,
    private readonly topics: readonly Topic[],
    private readonly fields: Fields = () => ({}),
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.stop ??= this.host.app.listen(this.topics, () => void this.refresh());
    const asked = JSON.stringify(this.fields());
    if (asked === this.asked) return;
    this.asked = asked;
    this.value = this.error = undefined;
    void this.refresh();
  }

  hostDisconnected(): void {
    this.stop?.();
    this.stop = this.asked = undefined;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  refresh(): Promise<void> {
    return this.run((fields) => this.fetch(fields));
  }

  protected fetch(fields: object): Promise<T> {
    return this.host.app.call<T>(this.command, fields);
  }

  /** One request at a time: a change during it leads to one more. */
  protected async run(work: (fields: object) => Promise<T>): Promise<void> {
    const [asked, fields] = [this.asked, this.fields()];
    this.stale = this.busy;
    if (this.busy || !fields) return;
    this.busy = true;
    let [value, error]: [T | undefined, string | undefined] = [undefined, undefined];
    try {
      value = await work(fields);
    } catch (refusal) {
      error = await this.host.app.explain(refusal);
    }
    this.busy = false;
    if (asked === this.asked) [this.value, this.error] = [value, error];
    this.host.requestUpdate();
    if (this.stale) await this.refresh();
  }
}

export interface Page<T> {
  items: T[];
  /** The `cursor` of the next page, if there is one. */
  next: string | null;
}

/** A list that grows page by page, and keeps its length when it is updated or returned to. */
export class Paged<T> extends Live<Page<T>> {
  private get lengthName(): string {
    return `length of ${this.command} ${this.asked}`;
  }

  hostUpdated(): void {
    if (this.value && this.host.isConnected) keep(this.lengthName, this.value.items.length);
  }

  protected override async fetch(fields: object): Promise<Page<T>> {
    const shown = this.value?.items.length ?? kept<number>(this.lengthName) ?? 0;
    let page = await super.fetch(fields);
    while (page.next && page.items.length < shown) page = await this.extended(page, fields);
    return page;
  }

  more(): Promise<void> {
    const page = this.value;
    return page?.next ? this.run((fields) => this.extended(page, fields)) : Promise.resolve();
  }

  private async extended(page: Page<T>, fields: object): Promise<Page<T>> {
    const more = await super.fetch({ ...fields, cursor: page.next });
    return { ...more, items: [...page.items, ...more.items] };
  }
}
