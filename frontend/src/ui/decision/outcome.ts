import { html } from "lit";

import { strings } from "../../core/strings";
import type { Summary } from "./index";

const t = strings({
  act: ["EVE would do this by itself", "EVE würde das selbst erledigen"],
  advise: ["EVE would suggest this to the LLM", "EVE würde das dem LLM vorschlagen"],
  forward: ["EVE would ask the LLM", "EVE würde das LLM fragen"],
  tell: ["EVE would answer this itself", "EVE würde das selbst beantworten"],
  snapshot: ["EVE would answer this by itself", "EVE würde selbst darauf antworten"],
  remember: ["EVE would remember this", "EVE würde sich das merken"],
  refuse: ["EVE would not remember this", "EVE würde sich das nicht merken"],
  forget: ["EVE would ask before it forgets", "EVE würde vor dem Vergessen nachfragen"],
  taken: ["Home Assistant would handle this itself", "Home Assistant würde das selbst erledigen"],
});

function kindOf({ decision, reason, detail }: Summary) {
  if (reason === "taken_first") return "taken";
  if (detail === "forgetting") return "forget";
  return decision === "remember" && detail ? "refuse" : decision;
}

/** Says who would take a sentence that is tried. */
export function outcome(decision: Summary) {
  const kind = kindOf(decision);
  const tone = ["act", "remember", "snapshot", "tell"].includes(kind) ? "good" : "info";
  return html`<p class="alert ${tone}"><b>${t(kind)}</b></p>`;
}
