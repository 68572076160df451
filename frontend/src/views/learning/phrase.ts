import { strings } from "../../core/strings";
import type { Step } from "../../ui/plan";

export interface Phrase {
  id: string;
  kind: "taught" | "learned" | "wording" | "question";
  text: string;
  /** A sentence in these words. Only a taught one may still have slots. */
  example: string;
  language: string;
  area_id: string | null;
  private: boolean;
  plan: Step[];
  /** The reason why it would not run now. */
  hindrance: string | null;
}

export const kindName = strings({
  taught: ["Taught", "Beigebracht"],
  learned: ["Learned", "Gelernt"],
  wording: ["Learned", "Gelernt"],
  question: ["Learned question", "Gelernte Frage"],
});

const hindranceName = strings({
  needs_approval: ["Waits for approval", "Wartet auf Freigabe"],
  sensitive: ["Sensitive, so left to the LLM", "Heikel, bleibt daher beim LLM"],
  out_of_reach: ["Reaches no device right now", "Erreicht gerade kein Gerät"],
  suspended: ["Set aside after a correction", "Nach einer Korrektur ausgesetzt"],
  refuted: ["Marked wrong", "Als falsch markiert"],
  removed: ["Removed", "Entfernt"],
  held_by_claim: ["Held back by a memory", "Eine Erinnerung spricht dagegen"],
  taken_first: ["Home Assistant takes it first", "Home Assistant übernimmt das zuerst"],
  observing: ["EVE is set not to act", "EVE soll laut Einstellung nicht handeln"],
  other: ["Not right now. Try it to see why", "Gerade nicht. Ausprobieren zeigt, warum"],
});

export const hindranceText = (reason: string) =>
  hindranceName(hindranceName.has(reason) ? reason : "other");
