import { strings } from "../../core/strings";

export const t = strings({
  back: ["Claims", "Aussagen"],
  edit: ["Edit", "Bearbeiten"],
  text: ["Text", "Text"],
  save: ["Save", "Speichern"],
  cancel: ["Cancel", "Abbrechen"],
  follows: [
    "This claim follows a device, a tool or a note. Its text can be changed only there.",
    "Diese Aussage folgt einem Gerät, einem Werkzeug oder einer Notiz. Ihr Text lässt sich nur dort ändern.",
  ],
  shareTitle: ["Share with the household?", "Mit dem Haushalt teilen?"],
  shareText: [
    "Everyone at home, and every voice satellite, can then be told this text. Its evidence and history stay private.",
    "Alle im Haushalt und jeder Sprachsatellit können diesen Text dann erfahren. Belege und Verlauf bleiben privat.",
  ],
  forget: ["Forget", "Vergessen"],
  forgetTitle: ["Forget this for good?", "Endgültig vergessen?"],
  forgetClaim: [
    "The claim goes, with its evidence, history and activity.",
    "Die Aussage wird samt Belegen, Verlauf und Aktivität gelöscht.",
  ],
  forgetDuplicates: [
    "So does {count} duplicate of it.|So do {count} duplicates of it.",
    "Ebenso {count} Duplikat.|Ebenso {count} Duplikate.",
  ],
  forgetShared: [
    "It was shared: both the private copy and the household's go.",
    "Sie wurde geteilt: Die private Fassung und die des Haushalts werden gelöscht.",
  ],
  forgetTurns: [
    "One sentence that it came from or that repeats it goes too.|The {count} sentences that it came from or that repeat it go too.",
    "Auch ein Satz, aus dem sie stammt oder der sie wiederholt, wird gelöscht.|Auch die {count} Sätze, aus denen sie stammt oder die sie wiederholen, werden gelöscht.",
  ],
  forgetOthers: [
    "Where other users repeated it in private, it stays with them.",
    "Wo andere Benutzer sie privat wiederholt haben, bleibt sie bei ihnen.",
  ],
  forgetFinal: ["This cannot be undone.", "Das lässt sich nicht rückgängig machen."],
  forgetSource: [
    "It comes back as long as its device or tool exists.",
    "Solange es ihr Gerät oder Werkzeug gibt, kommt sie wieder.",
  ],
  forgotten: ["Forgotten.", "Vergessen."],
  activity: ["Activity", "Aktivität"],
  never: ["Never", "Noch nie"],
  times: ["Once|{count} times", "Einmal|{count}-mal"],
  counted: [
    "Counts the events that are still kept and that you may see.",
    "Gezählt sind die Ereignisse, die noch gespeichert sind und die du sehen darfst.",
  ],
  allEvents: ["All its events", "Alle Ereignisse dazu"],
  about: ["Details", "Details"],
  id: ["ID", "ID"],
  kind: ["Kind", "Art"],
  scope: ["Scope", "Gilt für"],
  lifecycle: ["Status", "Status"],
  review: ["Review policy", "Prüfung"],
  writer: ["Origin", "Herkunft"],
  created_at: ["Stored", "Gespeichert"],
  stated_at: ["Last backed", "Zuletzt belegt"],
  valid_from: ["Valid from", "Gültig ab"],
  valid_until: ["Valid until", "Gültig bis"],
  subjects: ["Speaks of", "Handelt von"],
  evidence: ["Evidence", "Belege"],
  noEvidence: ["None is left.", "Es sind keine mehr da."],
  kept: ["Open the conversation", "Zum Gespräch"],
  gone: ["The conversation is no longer stored", "Das Gespräch ist nicht mehr gespeichert"],
  private: ["From someone's private conversation", "Aus einem privaten Gespräch"],
  relations: ["Relations", "Beziehungen"],
  history: ["History", "Verlauf"],
  formerText: ["Before:", "Vorher:"],
  payload: ["Payload", "Zusatzdaten"],
});

export const flagHint = strings({
  disputed: [
    "Another claim says otherwise. Approve this one if it is right.",
    "Eine andere Aussage widerspricht. Gib diese frei, wenn sie stimmt.",
  ],
  secret: [
    "It gives a password or code away, so EVE no longer uses it. Forget it.",
    "Sie verrät ein Passwort oder einen Code, darum nutzt EVE sie nicht mehr. Lass sie vergessen.",
  ],
  subject_removed: [
    "A device or room that it names is gone. Approve it if it still holds.",
    "Ein Gerät oder Raum, den sie nennt, fehlt. Gib sie frei, wenn sie weiter gilt.",
  ],
});

export const reviewName = strings({
  correction: ["Stands until someone corrects it", "Gilt, bis jemand sie korrigiert"],
  dream: [
    "A confirmation or a dream makes it active",
    "Wird durch Bestätigung oder im Traum aktiv",
  ],
  approval: ["Only an approval makes it active", "Wird nur durch eine Freigabe aktiv"],
  source: ["Follows its source", "Folgt ihrer Quelle"],
});

export const writerName = strings({
  asked: ["EVE was asked to remember it", "EVE sollte sie sich merken"],
  stated: ["Stated in a conversation", "Im Gespräch gesagt"],
  heard: ["Picked up in a conversation", "Im Gespräch aufgeschnappt"],
  registry: ["Home Assistant's devices and rooms", "Geräte und Räume in Home Assistant"],
  tool: ["A tool call", "Ein Werkzeugaufruf"],
  note: ["MEMORY.md", "MEMORY.md"],
  backfill: ["A daily note", "Eine Tagesnotiz"],
});

export const basisName = strings({
  quote: ["Quote", "Zitat"],
  tool_result: ["A tool's result", "Ergebnis eines Werkzeugs"],
  registry: ["Entry in Home Assistant", "Eintrag in Home Assistant"],
  note: ["Line of a note", "Zeile einer Notiz"],
});

export const linkName = strings({
  supersedes_out: ["Supersedes", "Ersetzt"],
  supersedes_in: ["Superseded by", "Ersetzt durch"],
  refines_out: ["Refines", "Präzisiert"],
  refines_in: ["Refined by", "Präzisiert durch"],
  contradicts_out: ["Contradicts", "Widerspricht"],
  contradicts_in: ["Contradicted by", "Im Widerspruch zu"],
  duplicates_out: ["Duplicate of", "Duplikat von"],
  duplicates_in: ["Has the duplicate", "Hat das Duplikat"],
  part_of_out: ["Part of", "Gehört zu"],
  part_of_in: ["Contains", "Enthält"],
});
