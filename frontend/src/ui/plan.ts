import { html } from "lit";

import type { Hass } from "../core/hass";
import { strings } from "../core/strings";
import { isSlot, withSlots } from "./slots";

export interface Step {
  action: string;
  data: Record<string, unknown>;
  change?: { field: string; amount: number };
  target: { by: string; id?: string };
  entities: { entity_id: string; name: string }[];
}

const MOST_NAMES = 3;
const PERCENT = /(_pct|percentage|position)$/;

const t = strings({
  here: ["in this room", "in diesem Raum"],
  everywhere: ["everywhere", "überall"],
  others: ["{count} more", "{count} weitere"],
  nothing: ["No action", "Keine Aktion"],
  quoted: ["“{text}”", "„{text}“"],
  hours: ["{count} hour|{count} hours", "{count} Stunde|{count} Stunden"],
  minutes: ["{count} minute|{count} minutes", "{count} Minute|{count} Minuten"],
  seconds: ["{count} second|{count} seconds", "{count} Sekunde|{count} Sekunden"],
  started: ["the timer for {time}", "der Timer über {time}"],
});

/** Home Assistant has no name for these, or one that only a programmer would use. */
const ownName = strings({
  "media_player.play_best_hit": ["Search and play", "Suchen und abspielen"],
  "todo.add_item": ["Put on the list", "Auf die Liste setzen"],
  "intent.HassListAddItem": ["Put on the list", "Auf die Liste setzen"],
  "intent.HassListRemoveItem": ["Take off the list", "Von der Liste nehmen"],
  "intent.HassListCompleteItem": ["Tick off", "Abhaken"],
  "intent.HassBroadcast": ["Announce", "Durchsagen"],
  "intent.HassStartTimer": ["Start a timer", "Timer starten"],
  "intent.HassIncreaseTimer": ["Extend the timer", "Timer verlängern"],
  "intent.HassDecreaseTimer": ["Shorten the timer", "Timer verkürzen"],
  "intent.HassPauseTimer": ["Pause the timer", "Timer anhalten"],
  "intent.HassUnpauseTimer": ["Resume the timer", "Timer fortsetzen"],
  "intent.HassCancelTimer": ["Cancel the timer", "Timer abbrechen"],
  "intent.HassCancelAllTimers": ["Cancel all timers", "Alle Timer abbrechen"],
});

/** What a slot fills. */
export const fieldName = strings({
  item: ["List item", "Listeneintrag"],
  search_query: ["What to search for", "Suchbegriff"],
  media_id: ["What to play", "Was gespielt wird"],
  artist: ["Artist", "Interpret"],
  album: ["Album", "Album"],
  message: ["Message", "Nachricht"],
  name: ["Name", "Name"],
  duration: ["Duration", "Dauer"],
  number: ["Number", "Zahl"],
  room: ["Room", "Raum"],
});

const UNITS = ["hours", "minutes", "seconds"] as const;
const SPOKEN = ["item", "search_query", "message", "name"];
const TIME = /^(start_)?(hours|minutes|seconds)$/;

/** Returns the name of an action, which is Home Assistant's own where it has one. */
export function actionName(hass: Hass, action: string): string {
  if (ownName.has(action)) return ownName(action);
  const [domain, name = action] = action.split(".");
  return hass.localize(`component.${domain}.services.${name}.name`) || name.replaceAll("_", " ");
}

function amount(field: string, value: unknown, signed = false): string {
  if (typeof value !== "number") return typeof value === "string" ? value : JSON.stringify(value);
  const scale = field === "brightness" ? 100 / 255 : field === "volume_level" ? 100 : 0;
  const number = scale ? Math.round(value * scale) : Math.round(value * 100) / 100;
  const unit = scale || PERCENT.test(field) ? " %" : field === "temperature" ? "°" : "";
  return `${signed && number > 0 ? "+" : ""}${number}${unit}`;
}

function duration(data: Step["data"], prefix = ""): string {
  return UNITS.filter((unit) => data[prefix + unit])
    .map((unit) => {
      const value = String(data[prefix + unit]);
      return value === "{duration}" ? value : t(unit, { count: Number(value) || value });
    })
    .join(" ");
}

/** Returns the name of the rooms that a value holds, if it holds nothing else. */
function rooms(hass: Hass, value: unknown): string {
  const names = [value]
    .flat()
    .map((id) => (typeof id !== "string" ? "" : isSlot(id) ? id : hass.areas[id]?.name));
  return names.every(Boolean) ? names.join(", ") : "";
}

function values(hass: Hass, step: Step): string[] {
  const [domain, name] = step.action.split(".");
  const { change } = step;
  const { variables, ...own } = step.data;
  const data = domain === "script" ? { ...own, ...(variables as object) } : step.data;
  const named = (field: string, text: string) => {
    const label = hass.localize(`component.${domain}.services.${name}.fields.${field}.name`);
    return /[%°]$/.test(text) ? text : `${label || field.replaceAll("_", " ")} ${text}`;
  };
  const said = ([field, value]: [string, unknown]) =>
    SPOKEN.includes(field) && typeof value === "string"
      ? t("quoted", { text: value })
      : named(field, (/area|room/.test(field) && rooms(hass, value)) || amount(field, value));
  const started = duration(data, "start_");
  return [
    duration(data),
    started && t("started", { time: started }),
    ...Object.entries(data)
      .filter(([field]) => field !== change?.field && !TIME.test(field))
      .map(said),
    ...(change ? [named(change.field, amount(change.field, change.amount, true))] : []),
  ];
}

function targets(hass: Hass, { entities, target }: Step): string {
  const names = entities.map((entity) => entity.name);
  const rest = names.splice(MOST_NAMES).length;
  const list = [...names, ...(rest ? [t("others", { count: rest })] : [])].join(", ");
  const area = target.by === "area" ? (hass.areas[target.id ?? ""]?.name ?? target.id) : "";
  const place = target.by === "here" || target.by === "everywhere" ? t(target.by) : area;
  return list && place && !list.includes(place) ? `${list} (${place})` : list || (place ?? "");
}

function line(hass: Hass, step: Step) {
  const details = [targets(hass, step), ...values(hass, step)].filter(Boolean).join(" · ");
  return html`<div class="text">
    <b>${actionName(hass, step.action)}${details && ":"}</b> ${withSlots(details)}
  </div>`;
}

/** Says in words what a plan does, a step a line. */
export const plan = (hass: Hass, steps: readonly Step[]) =>
  steps.length
    ? steps.map((step) => line(hass, step))
    : html`<div class="muted">${t("nothing")}</div>`;
