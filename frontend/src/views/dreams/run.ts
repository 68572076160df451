import { html, nothing } from "lit";

import { href } from "../../core/app";
import type { Hass } from "../../core/hass";
import { plan } from "../../ui/plan";
import { badge, type Tone } from "../../ui/widgets";
import { lackName, t } from "./strings";
import type { Named, Run } from "./types";

const MOST_LINES = 15;

export const claimLink = (claim: Named) =>
  html`<a class="text" href=${href(`claim/${claim.id}`)}>${claim.text}</a>`;

const line = (main: unknown, aside: unknown) => html`<li>${main} ${aside}</li>`;
const muted = (text: string) => html`<span class="muted">${text}</span>`;

const phase = (title: string, lines: unknown[], after: unknown = nothing) =>
  html`<section class="phase">
    <h3>${title}</h3>
    <ul>
      ${lines.length ? lines.slice(0, MOST_LINES) : line(muted(t("nothing")), nothing)}
      ${
        lines.length > MOST_LINES
          ? line(muted(t("more", { count: lines.length - MOST_LINES })), nothing)
          : nothing
      }
    </ul>
    ${after}
  </section>`;

function when(hass: Hass, { weekday, hour }: Run["rem"]["patterns"][number]): string {
  const monday = new Date(2024, 0, 1 + (weekday ?? 0));
  const day = monday.toLocaleDateString(hass.locale.language, { weekday: "long" });
  return [weekday !== null && day, hour !== null && t("hour", { hour })].filter(Boolean).join(" ");
}

/** What a run changed, in a few badges. */
export function summary({ light, deep, commands, added, rolled_back_at }: Run) {
  if (rolled_back_at) return badge(t("rolledBack"), "warn");
  const counts: [Parameters<typeof t>[0], number, Tone][] = [
    ["nPromoted", deep.promoted.length, "good"],
    ["nAdded", added.length, "good"],
    ["nMerged", light.merged.length, "info"],
    ["nFaded", deep.faded.length, ""],
    ["nStale", commands.stale.length, ""],
  ];
  const some = counts.filter(([, count]) => count);
  if (!some.length) return muted(t("noChange"));
  return some.map(([key, count, tone]) => badge(t(key, { count }), tone));
}

/** What each phase of a run did. */
export function phases(hass: Hass, { kind, light, rem, deep, commands, added }: Run) {
  if (kind === "backfill") {
    return phase(
      t("added"),
      added.map((claim) => line(claimLink(claim), nothing)),
    );
  }
  const lacks = (names: string[]) => muted(names.map(lackName.or).join(", "));
  const settle = html`<a href=${href("learning", { tab: "review" })}>${t("settle")}</a>`;
  return [
    phase(
      t("light"),
      light.merged.map((each) =>
        line(claimLink(each), muted(t("duplicates", { count: each.duplicates.length }))),
      ),
    ),
    phase(t("rem"), [
      ...rem.themes.map((theme) => line(html`<span class="text">${t("theme", theme)}</span>`, "")),
      ...rem.patterns.map((each) =>
        line(claimLink(each), muted(t("asked", { times: each.times, when: when(hass, each) }))),
      ),
    ]),
    phase(t("deep"), [
      ...deep.promoted.map((each) => line(badge(t("promoted"), "good"), claimLink(each))),
      ...deep.faded.map((each) => line(badge(t("faded")), claimLink(each))),
      ...deep.waiting.map((each) =>
        line(badge(t("waits")), html`${claimLink(each)} ${lacks(each.lacks)}`),
      ),
    ]),
    phase(
      t("commands"),
      [
        ...commands.stale.map(({ text }) =>
          line(html`<q class="text">${text}</q>`, muted(t("stale"))),
        ),
        ...commands.unsettled.map((each) =>
          line(
            html`<q class="text">${each.text}</q>`,
            html`${muted(t("unsettled", { count: each.times }))} ${plan(hass, each.plan)}`,
          ),
        ),
      ],
      commands.unsettled.length ? settle : nothing,
    ),
  ];
}
