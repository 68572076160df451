import { html } from "lit";
import { live } from "lit/directives/live.js";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { actionName } from "../../ui/plan";
import { isSlot } from "../../ui/slots";
import type { Options } from "../../ui/widgets";
import { ACTIONS, domainName, domainOf, ONE_AT_A_TIME, SATELLITE_ACTIONS } from "./teachable";
import { type Value, valueName, VALUES } from "./teachable";

interface ScriptField {
  field: string;
  name: string;
  selector: Record<string, { multiple?: boolean } | null>;
  required: boolean;
}

export interface Entity {
  entity_id: string;
  name: string;
  area_id: string | null;
  unsupported: string[];
  fields: ScriptField[];
}

/** A step as it stands in the form. The target is `here`, `satellite`, `area:<id>` or an entity id. */
export interface Draft {
  target: string;
  action: string;
  values: Record<string, string>;
}

/** A step as the backend takes and gives it. */
export interface Row {
  action: string;
  target?: "here" | Record<string, unknown>;
  data: Record<string, unknown>;
}

type Groups = (readonly [label: string, options: Options])[];

const AREA = "area:";
const SATELLITE = "satellite";
const NUMBER_OR_SLOT = String.raw`\{(number|duration)\}|-?\d+([.,]\d+)?`;
const KINDS = { number: "number", area: "room", text: "text", select: "text" } as const;

const t = strings({
  target: ["Device or room", "Gerät oder Raum"],
  action: ["Action", "Aktion"],
  choose: ["Choose…", "Auswählen …"],
  here: ["Here (where it is said)", "Hier (wo es gesagt wird)"],
  rooms: ["Rooms", "Räume"],
  assist: ["Assist", "Assist"],
  satellite: ["Timers and announcements", "Timer und Durchsagen"],
  said: ["The room that is said: {room}", "Der genannte Raum: {room}"],
  number: ["A number, {number} or {duration}", "Eine Zahl, {number} oder {duration}"],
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
    [t("assist"), [[SATELLITE, t("satellite")]]],
  ];
}

function actions(hass: Hass, entities: Entity[], target: string): Groups {
  if (target === SATELLITE) {
    return [[t("satellite"), SATELLITE_ACTIONS.map((each) => [each, actionName(hass, each)])]];
  }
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

const picker = (
  label: string,
  groups: Groups,
  chosen: string,
  choose: (value: string) => void,
  required = true,
) =>
  html`<label class="field">
    <span>${label}</span>
    <select
      ?required=${required}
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

/** Returns the values that a step takes. Of a script's fields, those that a form can fill. */
function valuesOf(entities: Entity[], { target, action }: Draft): Value[] {
  const own = (VALUES[action] ?? []).map((each) => ({ ...each, label: valueName.or(each.label) }));
  const fields = entities.find((each) => each.entity_id === target)?.fields ?? [];
  const ofScript = fields.flatMap(({ field, name, selector, required }): Value[] => {
    const [type, config] = Object.entries(selector)[0] ?? ["text"];
    if (!Object.hasOwn(KINDS, type)) return [];
    const kind = KINDS[type as keyof typeof KINDS];
    return [{ field, label: name, kind, optional: !required, listed: config?.multiple }];
  });
  return [...own, ...ofScript];
}

function valueField(hass: Hass, value: Value, typed: string, set: (typed: string) => void) {
  if (value.kind === "room") {
    const rooms = sorted(Object.values(hass.areas).map((area) => [area.area_id, area.name]));
    const options: Options = [["{room}", t("said", { room: "{room}" })], ...rooms];
    return picker(value.label, [[t("rooms"), options]], typed, set, !value.optional);
  }
  const isNumber = value.kind === "number";
  return html`<label class="field">
    <span>${value.label}</span>
    <input
      autocomplete="off"
      pattern=${isNumber ? NUMBER_OR_SLOT : ".*"}
      title=${isNumber ? t("number", { number: "{number}", duration: "{duration}" }) : ""}
      ?required=${!value.optional}
      .value=${live(typed)}
      @input=${(event: Event) => set((event.target as HTMLInputElement).value)}
    />
  </label>`;
}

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
    set(stays ? { target } : { target, action: only ?? "", values: {} });
  };
  return html`${picker(t("target"), targets(hass, entities), draft.target, aim)}
  ${picker(t("action"), actions(hass, entities, draft.target), draft.action, (action) =>
    set({ action, values: {} }),
  )}
  ${valuesOf(entities, draft).map((value) =>
    valueField(hass, value, draft.values[value.field] ?? "", (typed) =>
      set({ values: { ...draft.values, [value.field]: typed } }),
    ),
  )}`;
}

const rounded = (number: number) => Number(number.toFixed(6));

function dataOf(entities: Entity[], draft: Draft): Row["data"] {
  const data: Record<string, unknown> = {};
  for (const { field, kind, listed, scale = 1 } of valuesOf(entities, draft)) {
    const typed = draft.values[field]?.trim();
    if (!typed) continue;
    const isNumber = kind === "number" && !isSlot(typed);
    const value = isNumber ? rounded(Number(typed.replace(",", ".")) * scale) : typed;
    data[field] = listed ? [value] : value;
  }
  return domainOf(draft.action) === "script" && Object.keys(data).length
    ? { variables: data }
    : data;
}

/** Returns a step as `learning/teach` takes it. */
export function actionOf(entities: Entity[], draft: Draft): Row {
  const { target, action } = draft;
  const data = dataOf(entities, draft);
  if (target === SATELLITE) return { action, data };
  const room = target.startsWith(AREA) && { area_id: target.slice(AREA.length) };
  return { action, target: target === "here" ? "here" : room || { entity_id: target }, data };
}

/** Equal for equal values, whatever the order of their keys. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each,
  );

function targetOf({ target }: Row): string {
  if (typeof target !== "object") return target ?? SATELLITE;
  return target.area_id ? `${AREA}${target.area_id}` : String(target.entity_id);
}

/** Returns a row as the pickers hold it, unless they cannot show all of it. */
export function draftOf(hass: Hass, entities: Entity[], row: Row): Draft | undefined {
  const draft: Draft = { target: targetOf(row), action: row.action, values: {} };
  const offers = (groups: Groups, value: string) =>
    groups.some(([, options]) => options.some(([each]) => each === value));
  if (!offers(targets(hass, entities), draft.target)) return undefined;
  if (!offers(actions(hass, entities, draft.target), draft.action)) return undefined;
  const data = (row.data.variables ?? row.data) as Row["data"];
  for (const { field, optional, scale = 1 } of valuesOf(entities, draft)) {
    const [value] = [data[field]].flat();
    if (value === undefined && !optional) return undefined;
    draft.values[field] = String(
      typeof value === "number" ? rounded(value / scale) : (value ?? ""),
    );
  }
  return canonical(actionOf(entities, draft)) === canonical(row) ? draft : undefined;
}
