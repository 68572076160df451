import { strings } from "../../core/strings";

export const t = strings({
  back: ["Timeline", "Verlauf"],
  said: ["What was said", "Was gesagt wurde"],
  reply: ["Reply", "Antwort"],
  gone: [
    "The words of this turn are not stored: the archive is off or has let them go, learning was paused, or they held a secret.",
    "Der Wortlaut ist nicht gespeichert: Das Archiv ist aus oder hat ihn nach Ablauf gelöscht, das Lernen war pausiert, oder er enthielt ein Geheimnis.",
  ],
  when: ["When", "Wann"],
  room: ["Room", "Raum"],
  handler: ["Handled by", "Erledigt von"],
  agent: ["Conversation agent", "Konversationsagent"],
  took: ["Took", "Dauer"],
  private: ["Only you see this", "Nur für dich sichtbar"],
  automated: ["From an automation", "Von einer Automation"],
  whyEve: ["Why did EVE do that?", "Warum hat EVE das getan?"],
  whyLlm: ["Why did EVE ask the LLM?", "Warum hat EVE das LLM gefragt?"],
  whyNot: ["Why did EVE not act?", "Warum hat EVE nicht gehandelt?"],
  origin: ["Where does this come from?", "Woher stammt das?"],
  done: ["What was done", "Was getan wurde"],
  taughtPlan: ["The action for it", "Die Aktion dazu"],
  memory: ["Memories in this turn", "Erinnerungen zu diesem Satz"],
  none: ["None", "Keine"],
  events: ["Events of this turn", "Ereignisse zu diesem Satz"],
  conversation: ["The whole conversation", "Das ganze Gespräch"],
  forget: ["Forget the conversation", "Gespräch vergessen"],
  forgetTitle: ["Forget this conversation?", "Dieses Gespräch vergessen?"],
  turns: ["{count} turn|{count} turns", "{count} Satz|{count} Sätze"],
  claims: ["{count} memory|{count} memories", "{count} Erinnerung|{count} Erinnerungen"],
  forgetText: [
    "This deletes {turns} and {claims} for good.",
    "Das löscht {turns} und {claims} endgültig.",
  ],
  forgetConfirm: ["Forget", "Vergessen"],
  forgotten: ["The conversation is forgotten.", "Das Gespräch ist vergessen."],
});

/** For a sentence of which only the experience is known, by who chose its plan. */
export const originText = strings({
  taught: ["Someone taught EVE this sentence.", "Jemand hat EVE diesen Satz beigebracht."],
  matcher: [
    "Home Assistant understood this sentence by itself. EVE only watched, and learns words from it.",
    "Home Assistant hat diesen Satz selbst verstanden. EVE hat nur zugesehen und lernt Wörter daraus.",
  ],
  llm: [
    "The LLM handled this sentence. Why EVE asked it is no longer stored.",
    "Das LLM hat diesen Satz erledigt. Warum EVE es gefragt hat, ist nicht mehr gespeichert.",
  ],
  eve: [
    "EVE handled this sentence. Its reasons are no longer stored.",
    "EVE hat diesen Satz erledigt. Die Gründe sind nicht mehr gespeichert.",
  ],
});

/** For a sentence that was meant for the LLM, by who answered instead. */
export const outageText = strings({
  matcher: [
    "The LLM could not be reached, so Home Assistant's own sentence matching answered.",
    "Das LLM war nicht erreichbar, deshalb hat die Satzerkennung von Home Assistant geantwortet.",
  ],
  nobody: [
    "The LLM gave no answer, and nobody else could handle the sentence.",
    "Das LLM hat nicht geantwortet, und sonst konnte niemand den Satz erledigen.",
  ],
});

export const flawText = strings({
  failed: [
    "It did not succeed, so EVE learns nothing from it.",
    "Es hat nicht geklappt, deshalb lernt EVE nichts daraus.",
  ],
  context: [
    "It depended on more than the words, so EVE learns nothing from it.",
    "Es hing von mehr als den Worten ab, deshalb lernt EVE nichts daraus.",
  ],
  held_back: [
    "The LLM did nothing while a plan waited for approval, which does not count against that plan.",
    "Das LLM hat nichts getan, während ein Plan auf Freigabe wartete. Das spricht nicht gegen den Plan.",
  ],
  disputed: [
    "A second opinion clearly disagreed, so EVE learns nothing from it unless a person confirms it.",
    "Eine zweite Meinung hat klar widersprochen, deshalb lernt EVE nichts daraus, solange es niemand bestätigt.",
  ],
  advised: [
    "The LLM followed EVE's advice, so this is no new evidence.",
    "Das LLM ist dem Rat von EVE gefolgt, deshalb ist das kein neuer Beleg.",
  ],
});
