import { nothing } from "lit";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { select } from "../../ui/widgets";
import type { Entity } from "./teach-step";

export interface Choices {
  /** Those of the Assist pipelines, after Home Assistant's own. */
  languages: string[];
  entities: Entity[];
}

const t = strings({ language: ["Language of the sentence", "Sprache des Satzes"] });

/** Asks for a sentence's language, in a home that speaks several. Blank is Home Assistant's. */
export function languagePicker(
  hass: Hass,
  [usual, ...others]: string[],
  chosen: string,
  choose: (language: string) => void,
) {
  if (!usual || !others.length) return nothing;
  const names = new Intl.DisplayNames(hass.language, { type: "language" });
  const name = (code: string) => (/^[a-z]{2,3}$/.test(code) ? (names.of(code) ?? code) : code);
  const options = others.map((code) => [code, name(code)] as const);
  return select(t("language"), options, chosen === usual ? "" : chosen, choose, name(usual));
}
