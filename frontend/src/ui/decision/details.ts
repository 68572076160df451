import { strings } from "../../core/strings";
import { NO_ROOM, NO_ROOM_REMEDY } from "./reasons";

/** What lies behind a reason. A test holds the keys against the backend's `Detail`. */
export const detailText = strings({
  not_exposed: [
    "A device is not exposed to Assist.",
    "Ein Gerät ist nicht für Assist freigegeben.",
  ],
  unavailable: ["A device is unavailable.", "Ein Gerät ist nicht verfügbar."],
  deleted: [
    "The device or the room for this sentence was deleted.",
    "Das Gerät oder der Raum zu diesem Satz wurde gelöscht.",
  ],
  nothing_playing: [
    "Nothing is playing there, or waiting to be resumed.",
    "Dort läuft nichts, und nichts wartet darauf, fortgesetzt zu werden.",
  ],
  no_device: ["No device there can do this.", "Dort gibt es kein Gerät, das das kann."],
  no_room: NO_ROOM,
  paused: [
    "Learning is paused, so EVE keeps nothing of this sentence.",
    "Das Lernen ist pausiert, deshalb behält EVE nichts von diesem Satz.",
  ],
  verdict: [
    "EVE knew this sentence, but someone removed it or marked it as wrong.",
    "EVE kannte diesen Satz, aber jemand hat ihn entfernt oder als falsch markiert.",
  ],
  nothing_to_undo: [
    "There is no action of this speaker to take back.",
    "Es gibt hier keine Aktion, die sich zurücknehmen ließe.",
  ],
  cannot_undo: [
    "EVE knows no safe way back from the last action.",
    "EVE kennt keinen sicheren Weg, die letzte Aktion zurückzunehmen.",
  ],
  remembering: [
    "What is to be remembered may correct a memory, or leans on what was said before.",
    "Was EVE sich merken soll, korrigiert vielleicht eine Erinnerung oder bezieht sich auf Vorheriges.",
  ],
  forgetting: [
    "The sentence asks EVE to forget something.",
    "Der Satz bittet EVE, etwas zu vergessen.",
  ],
  secret: [
    "What is to be remembered seems to hold a code or a password.",
    "Was EVE sich merken soll, scheint einen Code oder ein Passwort zu enthalten.",
  ],
  matcher: [
    "Home Assistant understands this sentence itself, so a voice assistant does not ask EVE.",
    "Home Assistant versteht diesen Satz selbst, deshalb fragt ein Sprachassistent EVE nicht.",
  ],
  trigger: [
    "This sentence triggers an automation, so a voice assistant does not ask EVE.",
    "Dieser Satz löst eine Automation aus, deshalb fragt ein Sprachassistent EVE nicht.",
  ],
});

/** What would change that. */
export const detailRemedyText = strings({
  not_exposed: ["Expose it to Assist.", "Gib es für Assist frei."],
  unavailable: [
    "Check its power and its integration. EVE takes over as soon as it is back.",
    "Prüfe seine Stromversorgung und seine Integration. EVE übernimmt, sobald es wieder da ist.",
  ],
  deleted: [
    "Teach the sentence anew, with a device that exists.",
    "Bring den Satz neu bei, mit einem Gerät, das es gibt.",
  ],
  nothing_playing: [
    "Say it while something is playing there, or is paused.",
    "Sag es, während dort etwas läuft oder pausiert ist.",
  ],
  no_device: [
    "Name a room that has such a device, or teach the sentence another one.",
    "Nenne einen Raum mit einem solchen Gerät oder bring für den Satz ein anderes bei.",
  ],
  no_room: NO_ROOM_REMEDY,
  paused: [
    "Resume learning, and EVE learns from the LLM's next answers. Teaching works in a pause too.",
    "Setz das Lernen fort, dann lernt EVE aus den nächsten Antworten des LLM. Beibringen geht auch in der Pause.",
  ],
  verdict: [
    "Take that verdict back, or teach the sentence.",
    "Nimm das Urteil zurück oder bring EVE den Satz bei.",
  ],
  nothing_to_undo: [
    "Say it within two minutes of an action, where you gave the command.",
    "Sag es innerhalb von zwei Minuten nach einer Aktion, dort wo du den Befehl gegeben hast.",
  ],
  cannot_undo: [
    "Nothing changes that. Say what should happen instead.",
    "Das lässt sich nicht ändern. Sag, was stattdessen geschehen soll.",
  ],
  remembering: [
    "Nothing needs doing. The LLM sorts that out, and it is remembered either way.",
    "Es ist nichts zu tun. Das LLM klärt das, und gemerkt wird es in jedem Fall.",
  ],
  forgetting: [
    "Nothing needs doing. EVE reads back what would go, and erases it only after a yes.",
    "Es ist nichts zu tun. EVE liest vor, was verschwinden würde, und löscht es erst nach einem Ja.",
  ],
  secret: [
    "Nothing changes that: EVE stores no secrets.",
    "Das lässt sich nicht ändern: EVE speichert keine Geheimnisse.",
  ],
  matcher: [
    "If that is right, all is well. To let EVE decide, use other words, or switch off “Prefer handling commands locally” for the assistant.",
    "Wenn das stimmt, ist alles gut. Soll EVE entscheiden, nimm andere Wörter oder schalte beim Assistenten die bevorzugte lokale Verarbeitung aus.",
  ],
  trigger: [
    "To let EVE decide, use other words, or change the automation's sentence.",
    "Soll EVE entscheiden, nimm andere Wörter oder ändere den Satz der Automation.",
  ],
});
