import {
  mdiAlertCircleOutline,
  mdiBrain,
  mdiCheckCircleOutline,
  mdiDeleteOutline,
  mdiLightningBolt,
  mdiMagnify,
  mdiMessageOutline,
  mdiSendOutline,
  mdiTextBoxPlusOutline,
  mdiTrayFull,
  mdiUndo,
  mdiWeatherNight,
} from "@mdi/js";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import type { Summary } from "../../ui/decision";
import { duration } from "../../ui/decision/duration";
import { changeName, kindName, lifecycleName, stationName } from "../../ui/labels";
import type { NamedClaim } from "./claim-link";

export interface StoredEvent {
  id: number;
  at: string;
  type: string;
  derived: boolean;
  trace_id: string | null;
  turn_id: string | null;
  /** The sentence of its turn. */
  text: string | null;
  claim: NamedClaim | null;
  data: Partial<
    Summary &
      Record<"handled_by" | "change" | "kind" | "lifecycle", string> &
      Record<"seconds" | "found" | "claims" | "turns", number>
  >;
}

/** Each category's types. A test holds them against the backend's. */
export const CATEGORIES: Record<string, readonly string[]> = {
  turn: ["turn"],
  recall: ["searched", "found", "compiled", "handed"],
  claim: ["changed", "forgotten"],
  learning: ["queued", "batch_done", "batch_failed"],
  dream: ["dreamed", "backfilled", "rolled_back"],
  inventory: ["changed"],
};

export const categoryName = strings({
  turn: ["Turns", "Sätze"],
  recall: ["Recall", "Abruf"],
  claim: ["Memories", "Erinnerungen"],
  learning: ["Learning", "Lernen"],
  dream: ["Dreams", "Träume"],
  inventory: ["Inventory", "Inventar"],
});

const otherTypeName = strings({
  turn: ["Sentence handled", "Satz erledigt"],
  searched: ["Memory searched", "Gedächtnis durchsucht"],
  changed: ["Memory changed", "Erinnerung geändert"],
  forgotten: ["Forgotten", "Vergessen"],
  queued: ["Queued for learning", "Zum Lernen vorgemerkt"],
  batch_done: ["Read for things to remember", "Auf Merkenswertes durchgesehen"],
  batch_failed: ["Learning failed", "Lernen fehlgeschlagen"],
  dreamed: ["EVE dreamed", "EVE hat geträumt"],
  backfilled: ["Notes read in", "Notizen eingelesen"],
  rolled_back: ["Dream or backfill rolled back", "Traum oder Nachtrag zurückgenommen"],
});

export const typeName = (type: string) =>
  stationName.has(type) ? stationName(type) : otherTypeName.or(type);

const handledText = strings({
  eve: ["Handled by EVE", "Von EVE erledigt"],
  llm: ["Handled by the LLM", "Vom LLM erledigt"],
  matcher: ["Handled by Home Assistant", "Von Home Assistant erledigt"],
  nobody: ["Not handled", "Nicht erledigt"],
});

const t = strings({
  hits: ["{count} hit|{count} hits", "{count} Treffer"],
  turns: ["{count} turn|{count} turns", "{count} Satz|{count} Sätze"],
  claims: ["{count} memory|{count} memories", "{count} Erinnerung|{count} Erinnerungen"],
});

const ICONS: Record<string, string> = {
  searched: mdiMagnify,
  found: mdiMagnify,
  compiled: mdiTextBoxPlusOutline,
  handed: mdiSendOutline,
  changed: mdiBrain,
  forgotten: mdiDeleteOutline,
  queued: mdiTrayFull,
  batch_done: mdiCheckCircleOutline,
  batch_failed: mdiAlertCircleOutline,
  dreamed: mdiWeatherNight,
  backfilled: mdiTextBoxPlusOutline,
  rolled_back: mdiUndo,
};

export const iconOf = ({ type, data }: StoredEvent) =>
  ICONS[type] ?? (data.handled_by === "eve" ? mdiLightningBolt : mdiMessageOutline);

/** Says what happened. */
export function headline(hass: Hass, { type, data }: StoredEvent): string {
  if (data.handled_by)
    return `${handledText.or(data.handled_by)} · ${duration(hass, data.seconds ?? 0)}`;
  if (data.change) return `${changeName.or(data.change)} · ${kindName.or(data.kind ?? "")}`;
  if (data.lifecycle) return `${typeName(type)} · ${lifecycleName.or(data.lifecycle)}`;
  const counts = [
    ["hits", data.found],
    ["claims", data.claims],
    ["turns", data.turns],
  ] as const;
  const given = counts.flatMap(([unit, count]) =>
    count === undefined ? [] : [t(unit, { count })],
  );
  return [typeName(type), ...given].join(" · ");
}
