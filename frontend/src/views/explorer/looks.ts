import { html, svg } from "lit";

import type { Look } from "../../cloud";
import { kindName } from "../../ui/labels";
import { type Filters, type Group, KINDS, passes } from "./filters";
import { t } from "./texts";

// Okabe and Ito's hues for colour-blind readers, shaded to stand out from either background.
const LIGHT = ["#0072b2", "#b87a00", "#c2407f", "#008561", "#6b6b6b", "#c24a00"];
const DARK = ["#56b4e9", "#f0e442", "#e08fbc", "#1fc497", "#a8a8a8", "#f5822e"];
const CIRCLE = "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8";
const SHAPES = [
  CIRCLE,
  "M3 3h10v10H3z",
  "M8 2l7 12H1z",
  "M8 1l7 7-7 7-7-7z",
  "M6 1h4v5h5v4h-5v5H6v-5H1V6h5z",
  "M4 1l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z",
];

const colourOf = (shape: number, dark: boolean) => (dark ? DARK : LIGHT)[shape] ?? "gray";

export function lookOf(group: Group, filters: Filters, dark: boolean): Look {
  const shape = Math.max(KINDS.indexOf(group.kind), 0);
  return {
    shape,
    colour: colourOf(shape, dark),
    hollow: group.lifecycle === "candidate",
    faint: group.lifecycle === "retired" || group.lifecycle === "invalid",
    ringed: group.flagged,
    hidden: !passes(group, filters),
  };
}

const entry = (label: string, mark: unknown) =>
  html`<li class="row">
    <svg viewBox="0 0 16 16" width="14" fill="currentColor" aria-hidden="true">${mark}</svg>${label}
  </li>`;

/** Explains the signs that are in use. */
export function legend(looks: Look[], dark: boolean) {
  const ring = svg`<path d=${CIRCLE} fill="none" stroke="currentColor" stroke-width="2"/>`;
  const marks = [
    ["hollow", ring],
    ["faint", svg`<path d=${CIRCLE} opacity="0.35"/>`],
    ["ringed", svg`${ring}<circle cx="8" cy="8" r="3"/>`],
  ] as const;
  return html`<ul class="legend row" aria-label=${t("legend")}>
    ${KINDS.map((kind, shape) =>
      looks.some((look) => look.shape === shape)
        ? entry(kindName.or(kind), svg`<path d=${SHAPES[shape]} fill=${colourOf(shape, dark)}/>`)
        : "",
    )}
    ${marks.map(([sign, mark]) => (looks.some((look) => look[sign]) ? entry(t(sign), mark) : ""))}
  </ul>`;
}
