import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { href } from "../../core/app";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { teachLink } from "../../views/learning/links";
import type { Tried } from "./index";
import "./nickname";
import { once } from "./once";

/** The pages of Home Assistant on which a cause is mended. */
const PAGES = {
  expose: "/config/voice-assistants/expose",
  integrations: "/config/integrations/dashboard",
  assistants: "/config/voice-assistants/assistants",
  automations: "/config/automation/dashboard",
  users: "/config/users",
  lists: "/todo",
  logs: "/config/logs",
};

export type Remedy =
  | { kind: keyof typeof PAGES | "teach" | "phrases" | "resume" | "act" }
  | { kind: "claim"; id: string }
  | { kind: "restore"; experience_id: string }
  | { kind: "approve"; approval_id: string }
  | { kind: "withdraw"; experience_ids: string[] }
  | { kind: "nickname"; of: "area" | "entity"; words: string }
  | { kind: "satellite"; device_id: string; name: string };

const t = strings({
  expose: ["Expose devices", "Geräte freigeben"],
  integrations: ["Open the integrations", "Integrationen öffnen"],
  assistants: ["Open the voice assistants", "Sprachassistenten öffnen"],
  automations: ["Open the automations", "Automationen öffnen"],
  users: ["Open the users", "Benutzer öffnen"],
  lists: ["Open the lists", "Listen öffnen"],
  logs: ["Open the log", "Protokoll öffnen"],
  satellite: ["Give {name} a room", "{name} einem Raum zuordnen"],
  claim: ["Open the memory", "Erinnerung öffnen"],
  restore: ["Restore the phrase", "Satz wiederherstellen"],
  restored: ["The phrase is restored.", "Der Satz ist wiederhergestellt."],
  phrases: ["Open “What EVE can do”", "„Was EVE kann“ öffnen"],
  teach: ["Teach", "Beibringen"],
  resume: ["Resume learning", "Lernen fortsetzen"],
  resumed: ["EVE learns again.", "EVE lernt wieder."],
  withdraw: ["Take the verdict back", "Urteil zurücknehmen"],
  withdrawn: ["The verdict is taken back.", "Das Urteil ist zurückgenommen."],
  nickname: ["Give a nickname", "Spitznamen vergeben"],
  act: ["Let EVE act", "EVE handeln lassen"],
  actTitle: ["Let EVE act?", "EVE handeln lassen?"],
  actText: [
    "From now on EVE carries out every command that it is sure of. You can change the mode again in its options.",
    "Ab jetzt führt EVE jeden Befehl selbst aus, bei dem es sicher ist. Den Modus kannst du in den Optionen wieder ändern.",
  ],
  acts: ["EVE now acts by itself.", "EVE handelt jetzt selbst."],
  approve: ["Approve", "Freigeben"],
  approveTitle: ["Approve this plan?", "Diesen Plan freigeben?"],
  approveText: [
    "From now on EVE carries it out at once, for anyone who says this to a voice satellite. Nothing moves now.",
    "Ab jetzt führt EVE ihn sofort aus, für jeden, der das zu einem Sprachsatelliten sagt. Jetzt wird nichts geschaltet.",
  ],
  approved: ["The plan is approved.", "Der Plan ist freigegeben."],
  undo: ["Undo", "Rückgängig"],
});

const link = (address: string, label: string) =>
  html`<a class="button text" href=${address}>${label}</a>`;

/** A button for each step that would change a decision. */
@customElement("eve-remedies")
export class Remedies extends Part {
  @property({ attribute: false }) remedies: readonly Remedy[] = [];
  /** Missing if the sentence is not stored. */
  @property({ attribute: false }) tried?: Tried;
  @state() private naming = false;

  private async approve(approval_id: string): Promise<void> {
    const { app, tried } = this;
    // Whoever approves must see every entity, not just the first few.
    const names = tried?.plan.flatMap((step) => step.entities.map(({ name }) => name)) ?? [];
    const text = [tried?.text, names.join(", "), t("approveText")].filter(Boolean).join("\n\n");
    if (!(await app.shell.ask({ title: t("approveTitle"), text, confirm: t("approve") }))) return;
    if (!(await app.act("learning/approve", { approval_id }))) return;
    const run = () => app.act("learning/approve", { approval_id, revoke: true });
    app.shell.toast({ text: t("approved"), action: { label: t("undo"), run } });
  }

  private async withdraw(ids: readonly string[]): Promise<void> {
    const { app } = this;
    for (const experience_id of ids) {
      if (!(await app.act("learning/judge", { experience_id, verdict: "withdraw" }))) return;
    }
    app.shell.toast({ text: t("withdrawn") });
  }

  private async restore(experience_id: string): Promise<void> {
    const { app } = this;
    if (!(await app.act("learning/restore", { experience_id }))) return;
    app.shell.toast({ text: t("restored") });
  }

  private async resume(): Promise<void> {
    if (await this.app.act("remedies/resume")) this.app.shell.toast({ text: t("resumed") });
  }

  private async letAct(): Promise<void> {
    const { app } = this;
    const question = { title: t("actTitle"), text: t("actText"), confirm: t("act") };
    if (!(await app.shell.ask(question))) return;
    if (await app.act("remedies/act")) app.shell.toast({ text: t("acts") });
  }

  private button(label: string, change: () => Promise<void>) {
    return html`<button @click=${() => once(this.app, change)}>${label}</button>`;
  }

  private remedy(remedy: Remedy) {
    switch (remedy.kind) {
      case "approve":
        return this.button(t("approve"), () => this.approve(remedy.approval_id));
      case "withdraw":
        return this.button(t("withdraw"), () => this.withdraw(remedy.experience_ids));
      case "resume":
        return this.button(t("resume"), () => this.resume());
      case "act":
        return this.button(t("act"), () => this.letAct());
      case "teach":
        return this.tried ? link(teachLink(this.tried), t("teach")) : nothing;
      case "claim":
        return link(href(`claim/${remedy.id}`), t("claim"));
      case "restore":
        return this.button(t("restore"), () => this.restore(remedy.experience_id));
      case "phrases":
        return link(href("learning", { tab: "phrases" }), t("phrases"));
      case "nickname":
        return html`<button ?hidden=${this.naming} @click=${() => (this.naming = true)}>
          ${t("nickname")}
        </button>`;
      case "satellite":
        return link(
          `/config/devices/device/${remedy.device_id}`,
          t("satellite", { name: remedy.name }),
        );
      default:
        return link(PAGES[remedy.kind], t(remedy.kind));
    }
  }

  override render() {
    const name = this.remedies.find((remedy) => remedy.kind === "nickname");
    return html`<div class="stack">
      ${
        name && this.naming
          ? html`<eve-nickname
              .app=${this.app}
              .of=${name.of}
              .words=${name.words}
              .language=${this.tried?.language ?? ""}
            ></eve-nickname>`
          : nothing
      }
      <div class="row">${this.remedies.map((remedy) => this.remedy(remedy))}</div>
    </div>`;
  }
}
