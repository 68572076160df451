import { strings } from "../../core/strings";

/** How a plan was found. A test holds the keys against the backend's `Stage`. */
export const stageText = strings({
  taught: [
    "Someone taught or confirmed exactly this sentence.",
    "Jemand hat genau diesen Satz beigebracht oder bestätigt.",
  ],
  exact: [
    "EVE has heard this sentence before, and the examples agree on what it means.",
    "EVE kennt diesen Satz, und die Beispiele stimmen darin überein, was er bedeutet.",
  ],
  wording: [
    "The sentence fits a wording that was learned or taught, and some of its words fill the slots.",
    "Der Satz passt zu einer gelernten oder beigebrachten Formulierung, und einige Wörter füllen ihre Platzhalter.",
  ],
  composed: [
    "The sentence is new, but EVE knows each of its words from other commands.",
    "Der Satz ist neu, aber EVE kennt jedes Wort aus anderen Befehlen.",
  ],
  similar: [
    "The sentence matches one that EVE knows, word for word or through a synonym.",
    "Der Satz entspricht einem bekannten, Wort für Wort oder über ein Synonym.",
  ],
  primer: [
    "EVE knows such sentences from its primer, the everyday wordings that it starts with.",
    "EVE kennt solche Sätze aus dem Grundwortschatz, den alltäglichen Formulierungen, mit denen EVE beginnt.",
  ],
  respelled: [
    "A word seems to be misheard, and only one sentence that EVE understands sounds like this one.",
    "Ein Wort scheint falsch erkannt zu sein, und nur ein Satz, den EVE versteht, klingt so ähnlich.",
  ],
  built_in: [
    "Home Assistant's own sentences read this as a question about the home.",
    "Die eingebauten Sätze von Home Assistant erkennen darin eine Frage zum Zuhause.",
  ],
  agreed: [
    "No LLM could be reached. EVE asked about its likeliest reading, and got a yes.",
    "Kein LLM war erreichbar. EVE hat nach der wahrscheinlichsten Lesart gefragt und ein Ja bekommen.",
  ],
  follow_up: [
    "The sentence builds on the action right before it.",
    "Der Satz knüpft an die Aktion direkt davor an.",
  ],
  undo: ["The sentence takes back the last action.", "Der Satz nimmt die letzte Aktion zurück."],
});

const CORRECT = [
  "If that is wrong, correct EVE right after it acts, or mark the examples as wrong.",
  "Ist das falsch, korrigiere EVE direkt nach der Aktion oder markiere die Beispiele als falsch.",
] as const;

/** What would change that. */
export const correctionText = strings({
  taught: [
    "If that is wrong, mark the sentence as wrong or teach it anew.",
    "Ist das falsch, markiere den Satz als falsch oder bring ihn neu bei.",
  ],
  exact: CORRECT,
  wording: CORRECT,
  composed: CORRECT,
  respelled: CORRECT,
  primer: [
    "If that is wrong, correct EVE right after it acts, or teach this sentence its own action. Both outrank the primer.",
    "Ist das falsch, korrigiere EVE direkt nach der Aktion oder bring für diesen Satz eine eigene Aktion bei. Beides geht dem Grundwortschatz vor.",
  ],
  built_in: [
    "If the answer is wrong, tell EVE so right after it.",
    "Ist die Antwort falsch, sag es EVE direkt danach.",
  ],
  similar: [
    "If that is wrong, correct EVE right after it acts, or teach this sentence its own action.",
    "Ist das falsch, korrigiere EVE direkt nach der Aktion oder bring für diesen Satz eine eigene Aktion bei.",
  ],
  agreed: [
    "If that is wrong, correct EVE right after the action, or withdraw the confirmation.",
    "Ist das falsch, korrigiere EVE direkt nach der Aktion oder nimm die Bestätigung zurück.",
  ],
  follow_up: [
    "If that is wrong, say “undo” and name the device. Nothing is learned from a follow-up.",
    "Ist das falsch, sag „rückgängig“ und nenne das Gerät. Aus einem solchen Satz lernt EVE nichts.",
  ],
  undo: [
    "Say the command again to have it carried out once more.",
    "Sag den Befehl noch einmal, damit er wieder ausgeführt wird.",
  ],
});
