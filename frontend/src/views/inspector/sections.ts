import { html, nothing } from "lit";

import { href } from "../../core/app";
import type { Hass } from "../../core/hass";
import { changeName, kindName, lifecycleName, stationName } from "../../ui/labels";
import { ago, moment } from "../../ui/time";
import { scopeOf } from "../explorer/claim";
import type { Details, Evidence, Mention, Transition } from "./details";
import { basisName, linkName, reviewName, t, writerName } from "./texts";

const TIMES = ["created_at", "stated_at", "valid_from", "valid_until"] as const;

const section = (title: string, body: unknown) =>
  html`<section class="card stack" aria-label=${title}>
    <h3>${title}</h3>
    ${body}
  </section>`;

const list = <T>(items: T[], row: (item: T) => unknown) =>
  html`<ul class="list">
    ${items.map((item) => html`<li>${row(item)}</li>`)}
  </ul>`;

const link = ({ id, text }: Mention) =>
  html`<a class="text" href=${href(`claim/${id}`)}>${text}</a>`;

export const activity = (hass: Hass, { id: claim_id, activity }: Details) =>
  section(
    t("activity"),
    html`${list(
        activity,
        ({ station, count, last_at }) =>
          html`<a class="station" href=${href("timeline", { claim_id, station })}>
            <span>${stationName.or(station)}</span>
            <span class="muted">
              ${last_at ? html`${t("times", { count })} · ${ago(hass, last_at)}` : t("never")}
            </span>
          </a>`,
      )} <small class="muted">${t("counted")}</small>
      <a href=${href("timeline", { claim_id })}>${t("allEvents")}</a>`,
  );

export function facts(hass: Hass, claim: Details) {
  const rows: [string, unknown][] = [
    [t("kind"), kindName.or(claim.kind)],
    [t("scope"), scopeOf(hass, claim)],
    [t("lifecycle"), lifecycleName.or(claim.lifecycle)],
    [t("review"), reviewName.or(claim.review)],
    [t("writer"), writerName.or(claim.writer)],
    ...TIMES.map((name): [string, unknown] => [t(name), claim[name] && moment(hass, claim[name])]),
    [t("subjects"), claim.subjects.map(({ name }) => name).join(", ")],
    [t("id"), html`<code>${claim.id}</code>`],
  ];
  const fact = ([name, value]: [string, unknown]) =>
    value
      ? html`<dt>${name}</dt>
          <dd class="text">${value}</dd>`
      : nothing;
  return section(t("about"), html`<dl class="facts">${rows.map(fact)}</dl>`);
}

export function evidence(hass: Hass, { evidence }: Details) {
  const row = ({ basis, at, quote, pointer, turn, turn_id }: Evidence) =>
    html`${quote ? html`<blockquote class="text">${quote}</blockquote>` : nothing}
      <div class="muted">${basisName.or(basis)} · ${moment(hass, at)}</div>
      ${pointer ? html`<code>${pointer}</code>` : nothing}
      ${
        turn === "kept"
          ? html`<a href=${href(`turn/${turn_id}`)}>${t(turn)}</a>`
          : turn && html`<div class="muted">${t(turn)}</div>`
      }`;
  const none = html`<p class="muted">${t("noEvidence")}</p>`;
  return section(t("evidence"), evidence.length ? list(evidence.toReversed(), row) : none);
}

export function relations({ relations }: Details) {
  const row = (other: Details["relations"][number]) =>
    html`<span class="muted">${linkName.or(`${other.link}_${other.direction}`)}</span
      >${link(other)}`;
  return relations.length ? section(t("relations"), list(relations, row)) : nothing;
}

export function history(hass: Hass, { transitions }: Details) {
  const row = ({ at, change, lifecycle, former_text, claim, user }: Transition) =>
    html`<div>${changeName.or(change)}</div>
      <div class="muted text">
        ${lifecycleName.or(lifecycle)} · ${moment(hass, at)}${user ? ` · ${user}` : ""}
      </div>
      ${former_text ? html`<div class="text">${t("formerText")} ${former_text}</div>` : nothing}
      ${claim ? link(claim) : nothing}`;
  return section(t("history"), list(transitions.toReversed(), row));
}

export const payload = ({ payload }: Details) =>
  Object.keys(payload).length
    ? section(t("payload"), html`<pre>${JSON.stringify(payload, null, 2)}</pre>`)
    : nothing;
