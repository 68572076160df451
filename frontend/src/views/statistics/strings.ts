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
  detail: ["In the provider's own words", "Im Wortlaut des Anbieters"],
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

/** Each cause of a failure. A test holds them against the backend's. */
export const causeText = strings({
  endless: [
    "The LLM did not stop writing, and was cut short after {value} characters.",
    "Das LLM hat nicht aufgehört zu schreiben und wurde nach {value} Zeichen unterbrochen.",
  ],
  silent: [
    "The LLM was silent for {value} seconds.",
    "Das LLM hat {value} Sekunden lang geschwiegen.",
  ],
  gave_up: [
    "The LLM's integration gave up waiting for an answer.",
    "Die Integration des LLM hat das Warten auf eine Antwort aufgegeben.",
  ],
  json_cut_off: [
    "The LLM's JSON is cut off. Its limit of tokens or context may be too small.",
    "Das JSON des LLM bricht ab. Vielleicht ist sein Limit für Tokens oder Kontext zu klein.",
  ],
  connection_broke: [
    "The connection broke while the LLM was answering.",
    "Die Verbindung ist abgerissen, während das LLM antwortete.",
  ],
  not_json: ["The LLM's answer is not JSON.", "Die Antwort des LLM ist kein JSON."],
  no_list: [
    "The answer has no list named “memories”.",
    "Die Antwort hat keine Liste namens „memories“.",
  ],
  no_quote: [
    "No entry of “memories” has a “quote”.",
    "Kein Eintrag in „memories“ hat ein „quote“.",
  ],
  reported: [
    "The LLM reported an error ({value}).",
    "Das LLM hat einen Fehler gemeldet ({value}).",
  ],
  internal: [
    "EVE Assist failed. Home Assistant's log says why.",
    "EVE Assist ist gescheitert. Der Grund steht im Protokoll von Home Assistant.",
  ],
});
