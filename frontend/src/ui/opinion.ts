import { strings } from "../core/strings";
import type { Step } from "./plan";

/** A reading of a sentence that clearly disagrees with what the LLM did. */
export interface Opinion {
  source: "matcher" | "primer";
  kind: "opposite" | "narrower";
  plan: Step[];
}

const t = strings({
  matcher_opposite: ["Home Assistant reads the opposite", "Home Assistant versteht das Gegenteil"],
  matcher_narrower: [
    "To Home Assistant it means fewer devices",
    "Für Home Assistant sind weniger Geräte gemeint",
  ],
  primer_opposite: ["EVE reads the opposite", "EVE versteht das Gegenteil"],
  primer_narrower: ["To EVE it means fewer devices", "Für EVE sind weniger Geräte gemeint"],
});

export const opinionHeading = ({ source, kind }: Opinion) => t(`${source}_${kind}`);
