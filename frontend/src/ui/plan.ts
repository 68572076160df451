import { html } from "lit";

import type { Hass } from "../core/hass";
import { strings } from "../core/strings";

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
});

/** Returns Home Assistant's own name for an action. */
export function actionName(hass: Hass, action: string): string {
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

function values(hass: Hass, step: Step): string[] {
  const [domain, name] = step.action.split(".");
  const { change } = step;
  const named = (field: string, text: string) => {
    const label = hass.localize(`component.${domain}.services.${name}.fields.${field}.name`);
    return /[%°]$/.test(text) ? text : `${label || field} ${text}`;
  };
  return [
    ...Object.entries(step.data)
      .filter(([field]) => field !== change?.field)
      .map(([field, value]) => named(field, amount(field, value))),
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

/** Says in words what a plan does, a step a line. */
export const plan = (hass: Hass, steps: readonly Step[]) =>
  steps.length
    ? steps.map(
        (step) =>
          html`<div class="text">
            <b>${actionName(hass, step.action)}:</b>
            ${[targets(hass, step), ...values(hass, step)].filter(Boolean).join(" · ")}
          </div>`,
      )
    : html`<div class="muted">${t("nothing")}</div>`;
