import { mdiArrowLeft } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";

import type { Live, Paged } from "../core/live";
import { lastAddress, returnTo } from "../core/place";
import { strings } from "../core/strings";

export type Tone = "good" | "bad" | "warn" | "info" | "";
export type Options = readonly (readonly [value: string, label: string])[];

const t = strings({
  loading: ["Loading…", "Wird geladen …"],
  retry: ["Try again", "Erneut versuchen"],
  more: ["Show more", "Mehr anzeigen"],
  all: ["All", "Alle"],
});

export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const badge = (label: string, tone: Tone = "") =>
  html`<span class="badge ${tone}">${label}</span>`;

export const notice = (text: string) => html`<p class="notice">${text}</p>`;

/** The link from a page back to its view, as that was left. */
export function backLink(view: string, label: string, classes: string) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    returnTo(view);
  };
  return html`<a class=${classes} href=${lastAddress(view)} @click=${follow}
    >${icon(mdiArrowLeft)}${label}</a
  >`;
}

/** A row of buttons of which one is chosen. */
export const chips = (
  label: string,
  options: Options,
  chosen: string,
  choose: (value: string) => void,
) =>
  html`<div class="chips" role="group" aria-label=${label}>
    ${options.map(
      ([value, text]) =>
        html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${text}
        </button>`,
    )}
  </div>`;

/** A labelled drop-down. Its first option, "All" unless it is named, has the blank value. */
export const select = (
  label: string,
  options: Options,
  chosen: string,
  choose: (value: string) => void,
  blank = t("all"),
) =>
  html`<label class="field">
    <span>${label}</span>
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${[["", blank], ...options].map(
        ([value, text]) =>
          html`<option value=${value ?? ""} .selected=${value === chosen}>${text}</option>`,
      )}
    </select>
  </label>`;

/** Shows an answer once it is there, and until then that it loads or why it failed. */
export function loaded<T>(live: Live<T>, show: (value: T) => unknown): unknown {
  if (live.error) {
    return html`<div class="alert bad row" role="alert">
      <span class="grow text">${live.error}</span>
      <button @click=${() => live.refresh()}>${t("retry")}</button>
    </div>`;
  }
  if (live.value !== undefined) return show(live.value);
  return html`<p class="notice" role="status">${t("loading")}</p>`;
}

/** The button that fetches a list's next page, if it has one. */
export const more = <T>(list: Paged<T>): TemplateResult | typeof nothing =>
  list.value?.next
    ? html`<button class="plain" @click=${() => list.more()}>${t("more")}</button>`
    : nothing;

/** A paged list in a card. */
export const pagedList = <T extends { id: string | number }>(
  list: Paged<T>,
  label: string,
  empty: string,
  row: (item: T) => unknown,
) =>
  loaded(list, ({ items, next }) =>
    items.length || next
      ? html`<div class="stack">
          <ul class="list card" aria-label=${label}>
            ${repeat(
              items,
              (item) => item.id,
              (item) => html`<li>${row(item)}</li>`,
            )}
          </ul>
          ${more(list)}
        </div>`
      : html`<div class="card">${notice(empty)}</div>`,
  );
