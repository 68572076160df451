import type { Hass } from "../../core/hass";
import { actionOf, type Draft, draftOf, type Entity, type Row } from "./teach-step";

/** Steps that only Home Assistant's editor can show. It has no target for "here". */
export interface Block {
  rows: object[];
  here: boolean;
}

export type FormStep = Draft | Block;

export const isBlock = (step: FormStep): step is Block => "rows" in step;

export function blockOf({ target, ...row }: Row): Block {
  const here = target === "here";
  return { here, rows: [here || !target ? row : { ...row, target }] };
}

/** Returns the form's steps for some rows: the simple pickers wherever those lose nothing. */
export function stepsOf(hass: Hass, entities: Entity[], rows: readonly Row[]): FormStep[] {
  const steps: FormStep[] = [];
  for (const row of rows) {
    const step = draftOf(hass, entities, row) ?? blockOf(row);
    const last = steps.at(-1);
    if (last && isBlock(last) && isBlock(step) && last.here === step.here) {
      last.rows.push(...step.rows);
    } else {
      steps.push(step);
    }
  }
  return steps;
}

/** Returns the steps as `learning/teach` takes them. A target of a row's own outranks "here". */
export function rowsOf(entities: Entity[], steps: readonly FormStep[]): object[] {
  const placed = (row: Partial<Row>) =>
    Object.keys(row.target ?? {}).length ? row : { ...row, target: "here" };
  return steps.flatMap((step) => {
    if (!isBlock(step)) return [actionOf(entities, step)];
    return step.here ? step.rows.map(placed) : step.rows;
  });
}
