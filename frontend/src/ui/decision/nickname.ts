import { css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { shared } from "../styles";
import { type Options, select } from "../widgets";
import { once } from "./once";

const t = strings({
  nickname: ["Nickname", "Spitzname"],
  area: ["For this room", "Für diesen Raum"],
  entity: ["For this device", "Für dieses Gerät"],
  choose: ["Choose…", "Auswählen …"],
  save: ["Save the nickname", "Spitznamen speichern"],
  saved: ["EVE knows this name now.", "EVE kennt diesen Namen jetzt."],
  undo: ["Undo", "Rückgängig"],
});

/** Gives a room or a device one more name. */
@customElement("eve-nickname")
export class Nickname extends Part {
  @property() of: "area" | "entity" = "area";
  @property() words = "";
  @property() language = "";
  @state() private chosen = "";
  private readonly choices = new Live<{ entities: { entity_id: string; name: string }[] }>(
    this,
    "learning/choices",
    [],
    () => (this.of === "entity" ? {} : undefined),
  );

  private options(): Options {
    const rooms = Object.values(this.app.hass.areas);
    const devices = this.choices.value?.entities ?? [];
    const options =
      this.of === "area"
        ? rooms.map(({ area_id, name }) => [area_id, name] as const)
        : devices.map(({ entity_id, name }) => [entity_id, name] as const);
    return options.sort((one, other) => one[1].localeCompare(other[1]));
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const { app, language } = this;
    const nickname = (event.target as HTMLFormElement).querySelector("input")?.value.trim();
    const fields = { nickname, language, [`${this.of}_id`]: this.chosen };
    void once(app, async () => {
      const lesson = await app.act<{ id: string }>("remedies/nickname", fields);
      if (!lesson) return;
      const run = () => app.act("learning/judge", { experience_id: lesson.id, verdict: "reject" });
      app.shell.toast({ text: t("saved"), action: { label: t("undo"), run } });
    });
  }

  override render() {
    return html`<form class="row" @submit=${this.submit}>
      <label class="field">
        <span>${t("nickname")}</span>
        <input required autocomplete="off" .value=${this.words} />
      </label>
      ${select(t(this.of), this.options(), this.chosen, (id) => (this.chosen = id), t("choose"))}
      <button ?disabled=${!this.chosen}>${t("save")}</button>
    </form>`;
  }

  static override styles = [
    shared,
    css`
      form.row {
        align-items: end;
      }
    `,
  ];
}
