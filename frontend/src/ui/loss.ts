import { strings } from "../core/strings";

/** What forgetting takes and leaves. What is not concerned is left out. */
export interface Loss {
  claims: number;
  turns: number;
  shared?: boolean;
  replies?: number;
  quotes?: number;
  checkpoints?: number;
  proposals?: number;
  commands?: string[];
  lines?: { file: string; text: string }[];
  kept_commands?: string[];
  stays?: { scope: "user" | "household"; user: string | null; text: string | null }[];
}

const t = strings({
  replies: [
    "{count} reply that used it is erased.|{count} replies that used it are erased.",
    "{count} Antwort, die darauf beruht, wird gelöscht.|{count} Antworten, die darauf beruhen, werden gelöscht.",
  ],
  quotes: [
    "{count} other memory loses a quote.|{count} other memories lose a quote.",
    "{count} andere Erinnerung verliert ein Zitat.|{count} andere Erinnerungen verlieren ein Zitat.",
  ],
  checkpoints: [
    "{count} long task loses its notes.|{count} long tasks lose their notes.",
    "{count} lange Aufgabe verliert ihre Notizen.|{count} lange Aufgaben verlieren ihre Notizen.",
  ],
  proposals: [
    "{count} extraction loses its proposal and note.|{count} extractions lose their proposal and note.",
    "{count} Auswertung verliert Vorschlag und Notiz.|{count} Auswertungen verlieren Vorschlag und Notiz.",
  ],
  commands: [
    "EVE loses what it learned there about these commands:",
    "EVE verliert, was es dabei über diese Befehle gelernt hat:",
  ],
  lines: [
    "These lines are deleted from your files:",
    "Diese Zeilen werden aus deinen Dateien gelöscht:",
  ],
  keptCommands: [
    "These commands stay, because they were taught or judged:",
    "Diese Befehle bleiben, weil sie beigebracht oder bewertet wurden:",
  ],
  stays: ["These memories stay:", "Diese Erinnerungen bleiben:"],
  household: ["with the household: {text}", "beim Haushalt: {text}"],
  own: ["with you: {text}", "bei dir: {text}"],
  other: [
    "with {user}: the private original, which only {user} can forget",
    "bei {user}: das private Original, das nur {user} vergessen lassen kann",
  ],
});

function listed(heading: string, items: string[] = []): string {
  return items.length ? [heading, ...items.map((item) => `• ${item}`)].join("\n") : "";
}

/** Returns paragraphs on all that goes besides claims and turns, and on what stays. */
export function lossDetails(loss: Loss): string[] {
  const counted = (["replies", "quotes", "checkpoints", "proposals"] as const)
    .filter((name) => loss[name])
    .map((name) => t(name, { count: loss[name] ?? 0 }));
  const lines = loss.lines?.map(({ file, text }) => `${file}: ${text}`);
  const stays = loss.stays?.map(({ scope, user, text }) =>
    text === null
      ? t("other", { user: user ?? "" })
      : t(scope === "user" ? "own" : "household", { text }),
  );
  return [
    counted.join(" "),
    listed(t("commands"), loss.commands),
    listed(t("lines"), lines),
    listed(t("keptCommands"), loss.kept_commands),
    listed(t("stays"), stays),
  ].filter(Boolean);
}
