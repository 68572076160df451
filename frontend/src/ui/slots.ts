import { html } from "lit";

const SLOT = /(\{[\p{L}\p{N}_]+\})/u;

export const isSlot = (text: string) => SLOT.exec(text)?.[0] === text;

export const hasSlot = (text: string) => SLOT.test(text);

/** A text in which each slot, such as `{item}`, stands out. */
export const withSlots = (text: string) =>
  text.split(SLOT).map((part, at) => (at % 2 ? html`<mark class="slot">${part}</mark>` : part));
