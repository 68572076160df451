import { html } from "lit";

import { strings } from "../../core/strings";
import { kindName, lifecycleName, scopeName } from "../../ui/labels";
import { type Options, select } from "../../ui/widgets";

export interface Filters {
  query: string;
  scope: string;
  kind: string;
  lifecycle: string;
  flagged: string;
}

/** What the claims of one group of the cloud share. */
export interface Group {
  scope: string;
  kind: string;
  lifecycle: string;
  flagged: boolean;
}

const SAID = ["fact", "preference", "instruction", "observation"];
export const KINDS = [...SAID, "inventory", "interface"];
const SCOPES = ["household", "user", "room"];
const LIFECYCLES = ["candidate", "active", "retired", "invalid"];

const t = strings({
  scope: ["Scope", "Gilt für"],
  kind: ["Kind", "Art"],
  said: ["What people said", "Alles Gesagte"],
  lifecycle: ["Status", "Status"],
  flagged: ["Flag", "Markierung"],
  onlyFlagged: ["Flagged only", "Nur markierte"],
});

/** Reads the filters from an address, and passes over values that do not exist. */
export function filtersFrom(param: (name: string) => string): Filters {
  const among = (name: string, values: string[]) => values.find((v) => v === param(name)) ?? "";
  return {
    query: param("query").trim(),
    scope: among("scope", SCOPES),
    kind: among("kind", ["said", ...KINDS]),
    lifecycle: among("lifecycle", LIFECYCLES),
    flagged: among("flagged", ["1"]),
  };
}

export const isSaid = ({ kind }: { kind: string }) => SAID.includes(kind);

export const passes = (group: Group, { scope, kind, lifecycle, flagged }: Filters) =>
  ["", group.scope].includes(scope) &&
  (kind === "said" ? isSaid(group) : ["", group.kind].includes(kind)) &&
  ["", group.lifecycle].includes(lifecycle) &&
  (group.flagged || !flagged);

export function filterFields(
  filters: Filters,
  isAdmin: boolean,
  set: (values: Record<string, string>) => void,
) {
  const named = (values: string[], name: { or(key: string): string }): Options =>
    values.map((value) => [value, name.or(value)]);
  const field = (name: Exclude<keyof Filters, "query">, options: Options) =>
    select(t(name), options, filters[name], (value) => set({ [name]: value }));
  // Whoever is no admin has private claims alone, and the household's devices are not among them.
  return html`${isAdmin || filters.scope ? field("scope", named(SCOPES, scopeName)) : ""}
  ${field("kind", isAdmin ? [["said", t("said")], ...named(KINDS, kindName)] : named(SAID, kindName))}
  ${field("lifecycle", named(LIFECYCLES, lifecycleName))}
  ${field("flagged", [["1", t("onlyFlagged")]])}`;
}
