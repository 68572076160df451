import { css, html, nothing } from "lit";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { actionName, plan, type Step } from "../../ui/plan";
import { badge } from "../../ui/widgets";
import { words } from "./experience";
import { domainName, domainOf } from "./teachable";

interface Side {
  id: string;
  text: string;
  plan: Step[];
}

export interface Hypothesis {
  word: string;
  field: "action" | "target" | "domain";
  value: string;
  /** A sentence in which the word had this meaning. */
  example: Side;
  roots: number;
  contrasts: [Side, Side][];
  counter_examples: Side[];
  missing: string[];
}

const t = strings({
  action: ["as the action: {value}", "als Aktion: {value}"],
  target: ["as the target: {value}", "als Ziel: {value}"],
  domain: ["as a kind of device: {value}", "als Geräteart: {value}"],
  backed: ["Well backed", "Gut belegt"],
  guess: ["A guess", "Vermutung"],
  roots: [
    "Heard in one conversation|Heard in {count} separate conversations",
    "In einem Gespräch gehört|In {count} getrennten Gesprächen gehört",
  ],
  with: ["With “{word}”", "Mit „{word}“"],
  without: ["Without it", "Ohne das Wort"],
  against: ["What speaks against it", "Was dagegen spricht"],
  missing: ["What is still missing", "Was noch fehlt"],
});

const verbName = strings({
  up: ["more, or up", "mehr oder hoch"],
  down: ["less, or down", "weniger oder runter"],
  set: ["set a value", "einen Wert einstellen"],
});

const lack = strings({
  second_root: [
    "A second conversation that uses the word this way.",
    "Ein zweites Gespräch, in dem das Wort so benutzt wird.",
  ],
  other_companions: [
    "Another sentence with this word among different words.",
    "Ein weiterer Satz, in dem das Wort neben anderen Wörtern steht.",
  ],
  contrast: [
    "A similar sentence without the word that did something else.",
    "Ein ähnlicher Satz ohne das Wort, der etwas anderes bewirkt hat.",
  ],
  majority: [
    "A clear majority: too many sentences use the word differently.",
    "Eine klare Mehrheit: Zu viele Sätze benutzen das Wort anders.",
  ],
});

function meaning(hass: Hass, { field, value, example }: Hypothesis): string {
  const [first = "", ...rest] = value.split(" ");
  const [step] = example.plan;
  if (field === "action") {
    if (verbName.has(first)) return verbName(first);
    return actionName(hass, `${domainOf(step?.action ?? "")}.${first}`);
  }
  // A fixed target is given by ids, which the example's plan has the names for.
  const fixed = ["entity", "device", "area", "floor", "label"].includes(rest[0] ?? "");
  if (fixed && step) return step.entities.map((entity) => entity.name).join(", ");
  return domainName.or(first);
}

export function hypothesis(hass: Hass, each: Hypothesis) {
  const { word, contrasts, counter_examples: against, missing } = each;
  const side = ({ text, plan: steps }: Side) =>
    html`<p class="text">${words("quoted", { text })}</p>
      <div class="muted small">${plan(hass, steps)}</div>`;
  const section = (title: string, items: unknown[]) =>
    items.length
      ? html`<div>
          <h4>${title}</h4>
          <ul>
            ${items.map((item) => html`<li>${item}</li>`)}
          </ul>
        </div>`
      : nothing;
  return html`<section class="card stack" aria-label=${word}>
    <div>
      <h3 class="text">
        <b>${words("quoted", { text: word })}</b> ${t(each.field, { value: meaning(hass, each) })}
      </h3>
      ${missing.length ? badge(t("guess"), "warn") : badge(t("backed"), "good")}
      <span class="muted small">${t("roots", { count: each.roots })}</span>
    </div>
    <table ?hidden=${!contrasts.length}>
      <thead>
        <tr>
          <th class="text">${t("with", { word })}</th>
          <th>${t("without")}</th>
        </tr>
      </thead>
      <tbody>
        ${contrasts.map(
          (pair) =>
            html`<tr>
              ${pair.map((one) => html`<td>${side(one)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    ${section(t("against"), against.map(side))} ${section(t("missing"), missing.map(lack.or))}
  </section>`;
}

export const hypothesisStyles = css`
  section h3 {
    padding: 0;
    font-weight: 400;
  }
  h4,
  th {
    margin: 0;
    font-weight: 500;
    text-align: start;
  }
  ul {
    padding-inline-start: 20px;
  }
  .small {
    font-size: 12px;
  }
  table {
    width: calc(100% + 8px);
    margin: -4px;
    border-spacing: 4px;
    table-layout: fixed;
  }
  td {
    padding: 8px;
    border-radius: 8px;
    background: var(--eve-tint);
    vertical-align: top;
  }
  td:first-child {
    background: color-mix(in srgb, var(--primary-color) 12%, transparent);
  }
`;
