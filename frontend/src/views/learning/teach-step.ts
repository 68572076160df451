import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { actionName } from "../../ui/plan";
import type { Options } from "../../ui/widgets";
import { ACTIONS, domainName, domainOf, ONE_AT_A_TIME, valueName, VALUES } from "./teachable";

export interface Entity {
  entity_id: string;
  name: string;
  area_id: string | null;
  unsupported: string[];
}

/** A step as it stands in the form. The target is `here`, `area:<id>` or an entity id. */
export interface Draft {
  target: string;
  action: string;
  value: string;
}

type Groups = (readonly [label: string, options: Options])[];

const AREA = "area:";

const t = strings({
  target: ["Device or room", "Gerät oder Raum"],
  action: ["Action", "Aktion"],
  choose: ["Choose…", "Auswählen …"],
  here: ["Here (where it is said)", "Hier (wo es gesagt wird)"],
  rooms: ["Rooms", "Räume"],
});

const sorted = (options: Options) => [...options].sort((a, b) => a[1].localeCompare(b[1]));

function targets(hass: Hass, entities: Entity[]): Groups {
  const usable = entities.filter(({ entity_id }) => domainOf(entity_id) in ACTIONS);
  const roomOf = ({ area_id }: Entity) => hass.areas[area_id ?? ""]?.name ?? "";
  const inRooms = usable.filter((each) => roomOf(each) && !ONE_AT_A_TIME.test(each.entity_id));
  const rooms = new Map(inRooms.map((each) => [`${AREA}${each.area_id}`, roomOf(each)]));
  const named = (each: Entity) =>
    each.name.includes(roomOf(each)) ? each.name : `${each.name} (${roomOf(each)})`;
  const ofDomain = (domain: string): Options =>
    usable
      .filter((each) => domainOf(each.entity_id) === domain)
      .map((each) => [each.entity_id, named(each)]);
  return [
    [t("rooms"), rooms.size ? [["here", t("here")], ...sorted([...rooms])] : []],
    ...Object.keys(ACTIONS).map((each) => [domainName.or(each), sorted(ofDomain(each))] as const),
  ];
}

function actions(hass: Hass, entities: Entity[], target: string): Groups {
  const reached = entities.filter(
    ({ entity_id, area_id }) =>
      entity_id === target ||
      (area_id && !ONE_AT_A_TIME.test(entity_id) && ["here", AREA + area_id].includes(target)),
  );
  const domains = new Set(reached.map((each) => domainOf(each.entity_id)));
  const works = (action: string) =>
    reached.some(
      (each) => domainOf(each.entity_id) === domainOf(action) && !each.unsupported.includes(action),
    );
  return Object.entries(ACTIONS)
    .filter(([domain]) => domains.has(domain))
    .map(([domain, names]) => [
      domainName.or(domain),
      names
        .map((name) => `${domain}.${name}`)
        .filter(works)
        .map((action) => [action, actionName(hass, action)]),
    ]);
}

const picker = (label: string, groups: Groups, chosen: string, choose: (value: string) => void) =>
  html`<label class="field">
    <span>${label}</span>
    <select
      required
      ?disabled=${!groups.length}
      @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
    >
      <option value="" .selected=${live(!chosen)}>${t("choose")}</option>
      ${groups
        .filter(([, options]) => options.length)
        .map(
          ([name, options]) =>
            html`<optgroup label=${name}>
              ${options.map(
                ([value, text]) =>
                  html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
              )}
            </optgroup>`,
        )}
    </select>
  </label>`;

/** The pickers of one step. */
export function stepFields(hass: Hass, entities: Entity[], draft: Draft, changed: () => void) {
  const set = (values: Partial<Draft>) => {
    Object.assign(draft, values);
    changed();
  };
  const aim = (target: string) => {
    const offered = actions(hass, entities, target).flatMap(([, options]) => options);
    const only = offered.length === 1 ? offered[0]?.[0] : "";
    const stays = offered.some(([action]) => action === draft.action);
    set(stays ? { target } : { target, action: only ?? "", value: "" });
  };
  const value = VALUES[draft.action];
  return html`${picker(t("target"), targets(hass, entities), draft.target, aim)}
  ${picker(t("action"), actions(hass, entities, draft.target), draft.action, (action) =>
    set({ action, value: "" }),
  )}
  ${
    value
      ? html`<label class="field">
          <span>${valueName(value.label)}</span>
          <input
            type="number"
            step=${value.percent ? "1" : "any"}
            min=${value.percent ? 0 : nothing}
            max=${value.percent ? 100 : nothing}
            ?required=${!value.optional}
            .value=${draft.value}
            @input=${(event: Event) => set({ value: (event.target as HTMLInputElement).value })}
          />
        </label>`
      : nothing
  }`;
}

/** Returns a step as `learning/teach` takes it. */
export function actionOf({ target, action, value }: Draft): object {
  const { field, scale = 1 } = VALUES[action] ?? {};
  const room = target.startsWith(AREA) && { area_id: target.slice(AREA.length) };
  return {
    action,
    target: target === "here" ? target : room || { entity_id: target },
    data: field && value ? { [field]: Number(value) * scale } : {},
  };
}
