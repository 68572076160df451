import { strings } from "../../core/strings";

export const NO_ROOM = [
  "The sentence means the room that it is said in, and there is none: it was typed, or its satellite has no area.",
  "Der Satz meint den Raum, in dem er gesagt wird, und es gibt keinen: Er wurde getippt, oder sein Satellit hat keinen Bereich.",
] as const;
export const NO_ROOM_REMEDY = [
  "Name the room, or say it to a satellite that has an area.",
  "Nenne den Raum oder sag es zu einem Satelliten, der einen Bereich hat.",
] as const;

/** Why a sentence goes to the LLM. A test holds the keys against the backend's `Reason`. */
export const reasonText = strings({
  negation: ["The sentence holds a negation.", "Der Satz enthält eine Verneinung."],
  exception: ["The sentence makes an exception.", "Der Satz macht eine Ausnahme."],
  delay: ["The sentence is about a later time.", "Der Satz meint einen späteren Zeitpunkt."],
  condition: ["The sentence has a condition.", "Der Satz enthält eine Bedingung."],
  question: [
    "The sentence is a question that EVE cannot answer itself.",
    "Der Satz ist eine Frage, die EVE nicht selbst beantworten kann.",
  ],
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
  held_by_claim: [
    "EVE knows this sentence, but has been told something that may change what it means.",
    "EVE kennt diesen Satz, hat aber etwas erfahren, das seine Bedeutung ändern könnte.",
  ],
  no_room: NO_ROOM,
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
    "EVE cannot reach what the sentence is about.",
    "EVE erreicht nicht, worum es in dem Satz geht.",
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
  "Repeating it changes nothing. If these very words should always run one action at once, teach them.",
  "Wiederholen ändert nichts. Sollen genau diese Worte immer sofort eine Aktion auslösen, bring sie EVE bei.",
] as const;
const ON_ITS_OWN = [
  "Say it as a command that is complete in itself, names the device or the room, and answers no question.",
  "Sag es als Befehl, der für sich allein steht, das Gerät oder den Raum nennt und keine Rückfrage beantwortet.",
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
  question: [
    "EVE learns a question about the home's present state from the LLM's answers, and no other. If it is meant as a command, teach it.",
    "Eine Frage zum jetzigen Zustand des Zuhauses lernt EVE aus den Antworten des LLM, andere nicht. Ist sie als Befehl gemeint, bring sie EVE bei.",
  ],
  held_by_claim: [
    "If that memory is no longer true, open it and say so. If the sentence should run regardless, teach it.",
    "Stimmt die Erinnerung nicht mehr, öffne sie und gib das an. Soll der Satz trotzdem gelten, bring ihn EVE bei.",
  ],
  no_room: NO_ROOM_REMEDY,
  statement: TWICE,
  correction: ALWAYS,
  answer: ON_ITS_OWN,
  previous_turn: ON_ITS_OWN,
  unknown_place: [
    "Give the room that is meant this name as a nickname.",
    "Gib dem gemeinten Raum diesen Namen als Spitznamen.",
  ],
  secret: [
    "Nothing changes that: EVE neither stores nor learns such sentences.",
    "Das lässt sich nicht ändern: Solche Sätze speichert und lernt EVE nicht.",
  ],
  too_long: ["EVE can learn a shorter sentence.", "Einen kürzeren Satz kann EVE lernen."],
  unknown_word: [
    `${TWICE[0]} A word for a device can be its nickname.`,
    `${TWICE[1]} Ein Wort für ein Gerät kann dessen Spitzname werden.`,
  ],
  missing_evidence: TWICE,
  conflicting_evidence: [
    "Mark a turn that did the right thing as right, or teach the sentence.",
    "Markiere einen Satz, bei dem das Richtige geschah, als richtig oder bring EVE den Satz bei.",
  ],
  disputed: [
    "If the LLM was right, mark its turn as right. Otherwise teach the sentence.",
    "Hatte das LLM recht, markiere das als richtig. Sonst bring EVE den Satz bei.",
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
    "EVE learns it anew from the LLM's next answers, or when you teach it. A correction that was none can be taken back.",
    "EVE lernt ihn aus den nächsten Antworten des LLM neu, oder wenn du ihn beibringst. Eine Korrektur, die keine war, lässt sich zurücknehmen.",
  ],
  refuted: [
    "Take that verdict back, or teach the right action.",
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
    "Teach the sentence word for word, and then approve it.",
    "Bring EVE den Satz wörtlich bei und gib ihn dann frei.",
  ],
  needs_approval: [
    "EVE takes over once an administrator approves it. Until then the LLM gets the sentence, and is not held back.",
    "EVE übernimmt, sobald ein Administrator sie freigibt. Bis dahin bekommt das LLM den Satz und wird nicht zurückgehalten.",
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
    "Nothing that you say or set changes that. Home Assistant's log has the details for a bug report.",
    "Daran kannst du nichts ändern. Die Einzelheiten für einen Fehlerbericht stehen im Protokoll von Home Assistant.",
  ],
});
