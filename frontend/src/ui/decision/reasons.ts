import { strings } from "../../core/strings";

/** Why a sentence goes to the LLM. A test holds the keys against the backend's `Reason`. */
export const reasonText = strings({
  negation: ["The sentence holds a negation.", "Der Satz enthält eine Verneinung."],
  exception: ["The sentence makes an exception.", "Der Satz macht eine Ausnahme."],
  delay: ["The sentence is about a later time.", "Der Satz meint einen späteren Zeitpunkt."],
  condition: ["The sentence has a condition.", "Der Satz enthält eine Bedingung."],
  question: ["The sentence is a question.", "Der Satz ist eine Frage."],
  statement: [
    "The sentence may be a remark rather than a command.",
    "Der Satz könnte eine Aussage sein und kein Befehl.",
  ],
  correction: [
    "The sentence corrects something said earlier.",
    "Der Satz korrigiert etwas, das vorher gesagt wurde.",
  ],
  answer: [
    "The sentence answers a question of the assistant.",
    "Der Satz beantwortet eine Rückfrage.",
  ],
  previous_turn: [
    "The sentence leans on what was said before.",
    "Der Satz bezieht sich auf das, was vorher gesagt wurde.",
  ],
  unknown_place: [
    "The sentence names a room that your home does not have.",
    "Der Satz nennt einen Raum, den es in deinem Zuhause nicht gibt.",
  ],
  secret: [
    "The sentence seems to hold a code or a password.",
    "Der Satz scheint einen Code oder ein Passwort zu enthalten.",
  ],
  too_long: ["The sentence is too long for a command.", "Der Satz ist für einen Befehl zu lang."],
  unknown_word: [
    "The sentence holds a word that EVE knows from no command.",
    "Der Satz enthält ein Wort, das EVE aus keinem Befehl kennt.",
  ],
  missing_evidence: [
    "EVE has too few examples to be sure what is meant.",
    "EVE hat zu wenige Beispiele, um sicher zu sein, was gemeint ist.",
  ],
  conflicting_evidence: [
    "Such sentences have led to different actions.",
    "Solche Sätze haben zu verschiedenen Aktionen geführt.",
  ],
  disputed: [
    "A second opinion clearly disagrees with what the LLM did for this sentence.",
    "Eine zweite Meinung widerspricht klar dem, was das LLM bei diesem Satz getan hat.",
  ],
  ambiguous: [
    "The sentence can be read in more than one way.",
    "Der Satz lässt sich auf mehrere Arten verstehen.",
  ],
  live_state: [
    "The right action depends on the state of devices, on the time or on chance.",
    "Die richtige Aktion hängt vom Zustand der Geräte, von der Zeit oder vom Zufall ab.",
  ],
  not_repeatable: [
    "This takes something that EVE cannot repeat or reverse.",
    "Dafür ist etwas nötig, das EVE nicht wiederholen oder umkehren kann.",
  ],
  suspended: [
    "What EVE had learned for this sentence was corrected.",
    "Was EVE zu diesem Satz gelernt hatte, wurde korrigiert.",
  ],
  refuted: [
    "Someone marked the action for this sentence as wrong.",
    "Jemand hat die Aktion zu diesem Satz als falsch markiert.",
  ],
  removed: ["Someone removed this phrase.", "Jemand hat diesen Satz entfernt."],
  out_of_range: ["The device does not take this value.", "Das Gerät nimmt diesen Wert nicht an."],
  out_of_reach: [
    "A device is gone, unavailable or not exposed to Assist, or nothing is playing there.",
    "Ein Gerät fehlt, ist nicht verfügbar oder nicht für Assist freigegeben, oder dort läuft nichts.",
  ],
  nothing_found: [
    "The player's search failed or found nothing to play.",
    "Die Suche des Players ist fehlgeschlagen oder hat nichts Abspielbares gefunden.",
  ],
  no_timer: [
    "The device has no timers, or not exactly one timer fits.",
    "Das Gerät hat keine Timer, oder es passt nicht genau ein Timer.",
  ],
  not_on_list: ["The item is not on the list.", "Der Eintrag steht nicht auf der Liste."],
  not_permitted: [
    "This user may not control one of the devices.",
    "Diese Person darf eines der Geräte nicht steuern.",
  ],
  sensitive: [
    "The action is sensitive, and EVE had only inferred it.",
    "Die Aktion ist sicherheitsrelevant, und EVE hatte sie nur erschlossen.",
  ],
  needs_approval: [
    "The action is sensitive and has not been approved.",
    "Die Aktion ist sicherheitsrelevant und nicht freigegeben.",
  ],
  taken_first: [
    "Home Assistant's matcher or a sentence trigger takes this sentence before EVE is asked.",
    "Home Assistant selbst oder ein Satz-Auslöser übernimmt diesen Satz, bevor EVE gefragt wird.",
  ],
  echo: [
    "Another satellite heard the same words, and they were carried out there.",
    "Ein anderer Satellit hat dieselben Worte gehört, und sie wurden dort ausgeführt.",
  ],
  observing: [
    "EVE knew what to do, but is set not to act.",
    "EVE wusste, was zu tun ist, soll laut Einstellung aber nicht handeln.",
  ],
  not_ready: ["EVE had not read its database yet.", "EVE hatte die Datenbank noch nicht gelesen."],
  internal_error: ["Something went wrong inside EVE.", "In EVE ist ein Fehler aufgetreten."],
});

const ALWAYS = [
  "EVE always leaves such sentences to the LLM, however often it hears them.",
  "Solche Sätze überlässt EVE immer dem LLM, egal wie oft sie vorkommen.",
] as const;
const ON_ITS_OWN = [
  "EVE can learn a command that is complete in itself and names the device or the room.",
  "EVE kann einen Befehl lernen, der für sich allein steht und das Gerät oder den Raum nennt.",
] as const;
const TWICE = [
  "If it is a command, EVE takes over once the LLM has done the same in two conversations, or once you confirm or teach it.",
  "Ist es ein Befehl, übernimmt EVE, sobald das LLM in zwei Gesprächen dasselbe getan hat oder du ihn bestätigst oder beibringst.",
] as const;

/** What would change that. */
export const remedyText = strings({
  negation: ALWAYS,
  exception: ALWAYS,
  delay: ALWAYS,
  condition: ALWAYS,
  question: ALWAYS,
  statement: TWICE,
  correction: ALWAYS,
  answer: ON_ITS_OWN,
  previous_turn: ON_ITS_OWN,
  unknown_place: [
    "Give the room that is meant this name as an alias.",
    "Gib dem gemeinten Raum diesen Namen als Alias.",
  ],
  secret: [
    "EVE neither stores nor learns such sentences.",
    "Solche Sätze speichert und lernt EVE nicht.",
  ],
  too_long: ["EVE can learn a shorter sentence.", "Einen kürzeren Satz kann EVE lernen."],
  unknown_word: TWICE,
  missing_evidence: TWICE,
  conflicting_evidence: [
    "Mark the wrong examples as wrong, or teach the sentence.",
    "Markiere die falschen Beispiele als falsch oder bring EVE den Satz bei.",
  ],
  disputed: [
    "An administrator can choose the right reading under Learning, or teach the sentence.",
    "Ein Administrator kann unter Lernen die richtige Lesart wählen oder den Satz beibringen.",
  ],
  ambiguous: [
    "Name the device or the room more exactly, or teach the sentence.",
    "Nenne Gerät oder Raum genauer oder bring EVE den Satz bei.",
  ],
  live_state: [
    "Name the device and the value, or teach the sentence a fixed action.",
    "Nenne Gerät und Wert oder bring EVE für den Satz eine feste Aktion bei.",
  ],
  not_repeatable: [
    "If a script does the job, you can teach EVE a sentence for it.",
    "Erledigt ein Skript die Aufgabe, kannst du EVE einen Satz dafür beibringen.",
  ],
  suspended: [
    "EVE learns it anew from the LLM's next answers, or when you teach it.",
    "EVE lernt ihn aus den nächsten Antworten des LLM neu, oder wenn du ihn beibringst.",
  ],
  refuted: [
    "Withdraw that verdict, or teach the right action.",
    "Nimm das Urteil zurück oder bring EVE die richtige Aktion bei.",
  ],
  removed: [
    "Restore it under “What EVE can do”, or teach it again.",
    "Stell ihn unter „Was EVE kann“ wieder her oder bring ihn neu bei.",
  ],
  out_of_range: [
    "Name a value within the device's limits.",
    "Nenne einen Wert, den das Gerät unterstützt.",
  ],
  out_of_reach: [
    "Check that the device is available and exposed to Assist.",
    "Prüfe, ob das Gerät verfügbar und für Assist freigegeben ist.",
  ],
  nothing_found: [
    "Check that the player finds these words in its own search.",
    "Prüfe, ob der Player diese Wörter in seiner eigenen Suche findet.",
  ],
  no_timer: [
    "Use a room whose satellite has timers, and name the timer if several are running.",
    "Nimm einen Raum, dessen Satellit Timer hat, und nenne den Timer, wenn mehrere laufen.",
  ],
  not_on_list: [
    "Say the item as it is written on the list.",
    "Nenne den Eintrag so, wie er auf der Liste steht.",
  ],
  not_permitted: [
    "An administrator can change the user's permissions.",
    "Ein Administrator kann die Rechte der Person ändern.",
  ],
  sensitive: [
    "EVE acts only on a sentence that it has learned word for word, and after an administrator's approval.",
    "EVE handelt nur bei einem wörtlich gelernten Satz und nach der Freigabe durch einen Administrator.",
  ],
  needs_approval: [
    "EVE takes over once an administrator approves it.",
    "EVE übernimmt, sobald ein Administrator sie freigibt.",
  ],
  taken_first: [
    "If you want EVE's plan, teach it with other words.",
    "Wenn du EVEs Plan willst, bring ihn mit anderen Wörtern bei.",
  ],
  echo: [
    "Nothing needs doing. To run it once more, say it again.",
    "Es ist nichts zu tun. Soll es noch einmal geschehen, sag es erneut.",
  ],
  observing: [
    "Change the mode in EVE's options to let it act.",
    "Ändere den Modus in den Optionen von EVE, damit EVE selbst handelt.",
  ],
  not_ready: [
    "That passes shortly after a start. If not, Home Assistant's log says why.",
    "Das ist kurz nach dem Start vorbei. Wenn nicht, steht der Grund im Protokoll von Home Assistant.",
  ],
  internal_error: [
    "Home Assistant's log has the details for a bug report.",
    "Die Einzelheiten für einen Fehlerbericht stehen im Protokoll von Home Assistant.",
  ],
});
