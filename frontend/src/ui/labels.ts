import { strings } from "../core/strings";
import type { Tone } from "./widgets";

export const kindName = strings({
  fact: ["Fact", "Fakt"],
  preference: ["Preference", "Vorliebe"],
  instruction: ["Instruction", "Anweisung"],
  observation: ["Past observation", "Frühere Beobachtung"],
  inventory: ["Inventory", "Inventar"],
  interface: ["Tool interface", "Werkzeug-Schnittstelle"],
});

export const scopeName = strings({
  household: ["Household", "Haushalt"],
  user: ["Private", "Privat"],
  room: ["Room", "Raum"],
});

export const lifecycleName = strings({
  candidate: ["Candidate", "Kandidat"],
  active: ["Active", "Aktiv"],
  retired: ["Retired", "Überholt"],
  invalid: ["Invalid", "Ungültig"],
});

export const lifecycleTone: Record<string, Tone> = {
  candidate: "warn",
  active: "good",
  invalid: "bad",
};

export const changeName = strings({
  created: ["Stored", "Gespeichert"],
  supported: ["New evidence", "Neuer Beleg"],
  confirmed: ["Confirmed", "Bestätigt"],
  approved: ["Approved", "Freigegeben"],
  promoted: ["Promoted by a dream", "Im Traum übernommen"],
  contradicted: ["Contradicted", "Widersprochen"],
  suspended: ["Suspended by a correction", "Durch eine Korrektur ausgesetzt"],
  restored: ["Restored", "Wiederhergestellt"],
  superseded: ["Superseded", "Abgelöst"],
  refined: ["Refined", "Präzisiert"],
  merged: ["Merged", "Zusammengeführt"],
  faded: ["Faded", "Verblasst"],
  edited: ["Edited", "Bearbeitet"],
  renamed: ["Followed a rename", "Einer Umbenennung gefolgt"],
  flagged: ["Flagged", "Markiert"],
  retired: ["Retired", "Als überholt markiert"],
  rejected: ["Rejected", "Abgelehnt"],
});

export const stationName = strings({
  found: ["Found by a search", "Von einer Suche gefunden"],
  compiled: ["Put into the context", "In den Kontext gestellt"],
  handed: ["Handed to the LLM", "An das LLM übergeben"],
});

export const handlerName = strings({
  eve: ["EVE", "EVE"],
  llm: ["LLM", "LLM"],
  matcher: ["Home Assistant", "Home Assistant"],
  nobody: ["Nobody", "Niemand"],
});
