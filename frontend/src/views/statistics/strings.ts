import { strings } from "../../core/strings";

export const t = strings({
  lifecycle: ["Claims", "Aussagen"],
  kind: ["By kind", "Nach Art"],
  scope: ["By scope", "Nach Geltungsbereich"],
  work: ["Work", "Arbeit"],
  none: ["None yet.", "Noch keine."],
  experiences: ["Commands recorded", "Aufgezeichnete Befehle"],
  turns: ["Messages in the archive", "Nachrichten im Archiv"],
  claims_delivered: ["Claims handed to the LLM", "An das LLM übergebene Aussagen"],
  background_llm_calls: ["LLM calls in the background", "LLM-Aufrufe im Hintergrund"],
  queue_length: ["Messages waiting to be read", "Noch zu lesende Nachrichten"],
  unindexed: ["Claims waiting for an embedding", "Aussagen ohne Embedding"],
  jobs: ["Learning from conversations", "Lernen aus Gesprächen"],
  notSetUp: [
    "This is off. Choose an AI task entity in EVE's options to switch it on.",
    "Das ist ausgeschaltet. Wähle in den Optionen von EVE eine KI-Aufgaben-Entität, um es einzuschalten.",
  ],
  noJobs: ["There are no such jobs.", "Solche Aufträge gibt es nicht."],
  all: ["All", "Alle"],
  failed: ["Failed", "Fehlgeschlagen"],
  reviewed: ["Reviewed", "Geprüft"],
  retried: ["Tried again", "Erneut versucht"],
  done: ["Finished", "Erledigt"],
  stored: [
    "1 claim stored|{count} claims stored",
    "1 Aussage gespeichert|{count} Aussagen gespeichert",
  ],
  nothingToStore: ["Nothing to store", "Nichts zu speichern"],
  private: [
    "This is another user's. Only they can see its words.",
    "Das gehört einem anderen Benutzer. Nur er kann den Wortlaut sehen.",
  ],
  said: ["What was said", "Was gesagt wurde"],
  proposal: ["The LLM's original proposal", "Der ursprüngliche Vorschlag des LLM"],
  error: ["Error", "Fehler"],
  note: ["Note", "Notiz"],
  retry: ["Retry", "Erneut versuchen"],
  review: ["Mark as reviewed", "Als geprüft markieren"],
  reopen: ["Reopen", "Wieder öffnen"],
  retryDone: [
    "Its messages are back in the queue.",
    "Die Nachrichten sind wieder in der Warteschlange.",
  ],
  reviewedDone: ["Marked as reviewed.", "Als geprüft markiert."],
  reopenDone: ["Reopened.", "Wieder geöffnet."],
});

export const errorName = strings({
  timeout: ["The LLM did not answer in time", "Das LLM hat nicht rechtzeitig geantwortet"],
  endless_output: ["The LLM did not stop writing", "Das LLM hat nicht aufgehört zu schreiben"],
  cut_off: ["The LLM's answer was cut off", "Die Antwort des LLM brach ab"],
  wrong_shape: [
    "The LLM's answer had the wrong form",
    "Die Antwort des LLM hatte die falsche Form",
  ],
  llm_error: ["The LLM reported an error", "Das LLM hat einen Fehler gemeldet"],
  internal_error: ["EVE itself failed", "EVE selbst ist gescheitert"],
});
