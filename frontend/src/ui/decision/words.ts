import { html } from "lit";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { fieldName } from "../plan";
import type { Tone } from "../widgets";

export interface Word {
  words: string;
  role: string;
  value: string;
}

const roleName = strings({
  action: ["Action", "Aktion"],
  target: ["Target", "Ziel"],
  domain: ["Kind of device", "Geräteart"],
  entity: ["Device", "Gerät"],
  area: ["Room", "Raum"],
  floor: ["Floor", "Etage"],
  place: ["Place", "Ort"],
  number: ["Number", "Zahl"],
  color: ["Colour", "Farbe"],
  slot: ["Slot", "Platzhalter"],
  politeness: ["Politeness", "Höflichkeit"],
  filler: ["Filler", "Füllwort"],
  known: ["Heard before", "Schon gehört"],
  heard_as: ["Heard as", "Verstanden als"],
  unknown: ["Unknown", "Unbekannt"],
});

const verbName = strings({
  turn_on: ["turn on", "einschalten"],
  turn_off: ["turn off", "ausschalten"],
  toggle: ["toggle", "umschalten"],
  open_cover: ["open", "öffnen"],
  close_cover: ["close", "schließen"],
  lock: ["lock", "abschließen"],
  unlock: ["unlock", "aufschließen"],
  set: ["set", "einstellen"],
  up: ["more", "mehr"],
  down: ["less", "weniger"],
});

const TONES: Record<string, Tone> = {
  unknown: "warn",
  action: "good",
  slot: "good",
  known: "",
  filler: "",
  politeness: "",
};

function meaning(hass: Hass, { words, role, value }: Word): string {
  const [first = ""] = value.split(" ");
  if (role === "slot") return fieldName.or(value).replaceAll("_", " ");
  if (role === "action") return verbName.or(first).replaceAll("_", " ");
  if (role === "target" || role === "domain") {
    return hass.localize(`component.${first}.entity_component._.name`) || first;
  }
  return role === "color" || value.toLowerCase() === words ? "" : value;
}

/** A sentence's words, each above what it stands for. */
export const wordRoles = (hass: Hass, label: string, words: readonly Word[]) =>
  html`<ul class="words" aria-label=${label}>
    ${words.map(
      (word) =>
        html`<li class="text ${TONES[word.role] ?? "info"}">
          <b>${word.words}</b>
          <small>${[roleName.or(word.role), meaning(hass, word)].filter(Boolean).join(": ")}</small>
        </li>`,
    )}
  </ul>`;
