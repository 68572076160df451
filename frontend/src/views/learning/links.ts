import { href } from "../../core/app";

export interface Sentence {
  text: string;
  language?: string | null;
  /** The turn or phrase whose steps the form starts with. */
  experienceId?: string | null;
}

/** Returns the address of the teach form, filled in with a sentence. */
export function teachLink({ text, language, experienceId }: Sentence): string {
  return href("learning", { tab: "teach", text, language, from: experienceId });
}

/** Returns the address of the form that replaces a phrase. */
export function editLink(id: string, isWording: boolean): string {
  return href("learning", { tab: "teach", edit: id, wording: isWording ? "1" : "" });
}
