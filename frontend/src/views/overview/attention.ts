import {
  mdiAlertCircleOutline,
  mdiBrain,
  mdiCheckCircle,
  mdiChevronRight,
  mdiCircleOutline,
  mdiEyeOutline,
  mdiFlagOutline,
  mdiMicrophoneOff,
  mdiPauseCircleOutline,
  mdiSchoolOutline,
  mdiShieldKeyOutline,
} from "@mdi/js";
import { css, html } from "lit";

import { href } from "../../core/app";
import { strings } from "../../core/strings";
import { icon } from "../../ui/widgets";

/** Each is a count, or whether it is so. */
export type Attention = Record<keyof ReturnType<typeof targets>, number | boolean>;
export type Steps = Record<"pipeline" | "spoken" | "handled" | "remembered", boolean>;

/** The backend counts the experiences to review no further. */
const MOST = 100;
const ASSISTANTS = "/config/voice-assistants/assistants";

const t = strings({
  title: ["Needs attention", "Zu erledigen"],
  calm: ["Nothing needs your attention.", "Es gibt nichts zu tun."],
  no_pipeline: ["No voice assistant uses EVE", "Kein Sprachassistent verwendet EVE"],
  paused: ["Learning is paused", "Das Lernen ist pausiert"],
  passive: ["EVE is set not to act by itself", "EVE soll laut Einstellung nicht selbst handeln"],
  approvals: [
    "{count} sensitive action waits for approval|{count} sensitive actions wait for approval",
    "{count} sicherheitsrelevante Aktion wartet auf Freigabe|{count} sicherheitsrelevante Aktionen warten auf Freigabe",
  ],
  failures: [
    "Learning failed once|Learning failed {count} times",
    "Das Lernen ist einmal fehlgeschlagen|Das Lernen ist {count}-mal fehlgeschlagen",
  ],
  to_review: [
    "{count} command to review|{count} commands to review",
    "{count} Befehl zu prüfen|{count} Befehle zu prüfen",
  ],
  waiting_claims: [
    "{count} memory waits for approval|{count} memories wait for approval",
    "{count} Erinnerung wartet auf Freigabe|{count} Erinnerungen warten auf Freigabe",
  ],
  flagged_claims: [
    "{count} memory is flagged|{count} memories are flagged",
    "{count} Erinnerung ist markiert|{count} Erinnerungen sind markiert",
  ],
  start: ["First steps", "Erste Schritte"],
  done: ["Done:", "Erledigt:"],
  open: ["To do:", "Offen:"],
  pipeline: [
    "Choose EVE as your voice assistant's conversation agent",
    "Wähle EVE als Konversationsagent deines Sprachassistenten",
  ],
  spoken: ["Say or type something in Assist", "Sag oder schreib etwas in Assist"],
  primed: [
    "Give a command in your own words. EVE knows many from the start, and learns others once the LLM has done them in two conversations. The plainest ones Home Assistant may answer first",
    "Gib einen Befehl in deinen Worten. Viele kennt EVE von Anfang an, andere lernt es, wenn das LLM sie in zwei Gesprächen erledigt hat. Die einfachsten beantwortet oft Home Assistant zuerst",
  ],
  handled: [
    "Give a command in your own words, in two separate conversations. From the third on, EVE does it by itself",
    "Gib einen Befehl in deinen Worten, in zwei getrennten Gesprächen. Ab dem dritten erledigt EVE ihn selbst",
  ],
  remembered: [
    "Tell EVE something: “Remember that the bins go out on Monday”",
    "Erzähl EVE etwas: „Merk dir, dass der Müll am Montag abgeholt wird“",
  ],
});

const targets = (deviceId: string | null) =>
  ({
    no_pipeline: [mdiMicrophoneOff, "warn", ASSISTANTS],
    paused: [mdiPauseCircleOutline, "warn", `/config/devices/device/${deviceId}`],
    passive: [mdiEyeOutline, "info", "/config/integrations/integration/eve_assist"],
    approvals: [mdiShieldKeyOutline, "warn", href("learning", { tab: "approvals" })],
    failures: [mdiAlertCircleOutline, "bad", href("statistics")],
    to_review: [mdiSchoolOutline, "info", href("learning", { tab: "review" })],
    waiting_claims: [mdiBrain, "info", href("explorer", { lifecycle: "candidate" })],
    flagged_claims: [mdiFlagOutline, "warn", href("explorer", { flagged: "1" })],
  }) as const;

const link = (path: string, tone: string, address: string, text: unknown) =>
  html`<a class="task ${tone}" href=${address}
    >${icon(path)}<span class="grow">${text}</span>${icon(mdiChevronRight)}</a
  >`;

/** What waits for an admin, each with a link to where it is done. */
export function attention(due: Attention, deviceId: string | null) {
  const rows = Object.entries(targets(deviceId)).flatMap(([name, [path, tone, address]]) => {
    const key = name as keyof Attention;
    const found = Number(due[key]);
    const count = key === "to_review" && found >= MOST ? `${MOST - 1}+` : found;
    return found ? [html`<li>${link(path, tone, address, t(key, { count }))}</li>`] : [];
  });
  return html`<section class="card stack">
    <h2>${t("title")}</h2>
    ${
      rows.length
        ? html`<ul class="tasks" aria-label=${t("title")}>
            ${rows}
          </ul>`
        : html`<p class="task good">${icon(mdiCheckCircle)}${t("calm")}</p>`
    }
  </section>`;
}

/** The checklist of a new installation. */
export function firstSteps(steps: Steps, hasPrimer: boolean) {
  const row = (name: keyof Steps) => {
    const done = steps[name];
    const words = t(name === "handled" && hasPrimer ? "primed" : name);
    const text = html`<span class="visually-hidden">${t(done ? "done" : "open")}</span> ${words}`;
    if (name === "pipeline" && !done) return link(mdiCircleOutline, "", ASSISTANTS, text);
    return html`<div class="task ${done ? "good muted" : ""}">
      ${icon(done ? mdiCheckCircle : mdiCircleOutline)}<span class="grow">${text}</span>
    </div>`;
  };
  return html`<section class="card stack">
    <h2>${t("start")}</h2>
    <ol class="tasks" aria-label=${t("start")}>
      ${(["pipeline", "spoken", "handled", "remembered"] as const).map((name) => html`<li>${row(name)}</li>`)}
    </ol>
  </section>`;
}

export const taskStyles = css`
  .tasks {
    padding: 0;
    list-style: none;
  }
  .task {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 44px;
    padding: 4px 0;
  }
  a.task {
    color: inherit;
  }
  .task .icon:first-child {
    color: var(--tone, var(--secondary-text-color));
  }
`;
