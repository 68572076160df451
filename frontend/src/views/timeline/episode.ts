import { html, nothing } from "lit";

import { href } from "../../core/app";
import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { why } from "../../ui/decision";
import { formatTime } from "../../ui/time";
import { badge, icon } from "../../ui/widgets";
import { claimLink } from "./claim-link";
import { headline, iconOf, type StoredEvent } from "./wording";

/** Events in a row that belong to one turn, or to one piece of background work. */
export type Episode = [StoredEvent, ...StoredEvent[]];

export const marks = strings({
  direct: ["recorded directly", "direkt erfasst"],
  derived: ["derived afterwards", "nachträglich abgeleitet"],
});

const t = strings({
  noWords: ["Words not stored", "Wortlaut nicht gespeichert"],
  why: ["Why?", "Warum?"],
  related: ["Related events", "Zugehörige Ereignisse"],
});

function runs<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const found: [T, ...T[]][] = [];
  for (const item of items) {
    const last = found.at(-1);
    if (last && keyOf(last[0]) === keyOf(item)) last.push(item);
    else found.push([item]);
  }
  return found;
}

/** Groups events by the reader's day, and within a day into episodes. */
export function byDay(hass: Hass, events: readonly StoredEvent[]) {
  const dayOf = (event: StoredEvent) => formatTime(hass, event.at, { dateStyle: "full" });
  return runs(events, dayOf).map((day) => ({
    day: dayOf(day[0]),
    episodes: runs(day, (event) => event.turn_id ?? event.trace_id ?? event.id),
  }));
}

function line(hass: Hass, event: StoredEvent) {
  const tone =
    event.data.handled_by === "eve" ? "good" : event.type === "batch_failed" ? "bad" : "";
  return html`<li class=${tone}>
    ${icon(iconOf(event))}
    <div class="grow">
      <div class="head">
        <span>${headline(hass, event)}</span>
        ${event.derived ? badge(marks("derived"), "info") : html`<small class="muted">${marks("direct")}</small>`}
      </div>
      ${event.type === "turn" ? html`<div class="muted">${why(event.data)}</div>` : nothing}
      ${event.claim ? claimLink(event.claim) : nothing}
    </div>
  </li>`;
}

/** Shows an episode under its sentence. `trace` is the one that the list is narrowed to. */
export function episode(hass: Hass, events: Episode, trace: string) {
  const [{ at, turn_id, trace_id, text }] = events;
  const time = html`<time class="muted" datetime=${at}
    >${formatTime(hass, at, { timeStyle: "short" })}</time
  >`;
  const title = turn_id
    ? html`<a class="title" href=${href(`turn/${turn_id}`)}>
        ${time}
        <span class="grow text ${text === null ? "muted" : "said"}">${text ?? t("noWords")}</span>
        <span>${t("why")}</span>
      </a>`
    : html`<div class="title">
        ${time}<span class="grow"></span>
        ${trace_id && trace_id !== trace ? html`<a href=${href("timeline", { trace_id })}>${t("related")}</a>` : nothing}
      </div>`;
  return html`${title}
    <ul class="events">
      ${events.map((event) => line(hass, event))}
    </ul>`;
}
