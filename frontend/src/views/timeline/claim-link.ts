import { html } from "lit";

import { href } from "../../core/app";
import { strings } from "../../core/strings";

/** Both are null if the reader may not see the claim. */
export interface NamedClaim {
  id: string | null;
  text: string | null;
}

const t = strings({ withheld: ["A memory of the household", "Eine Erinnerung des Haushalts"] });

export const claimLink = ({ id, text }: NamedClaim) =>
  id
    ? html`<a class="text" href=${href(`claim/${id}`)}>${text}</a>`
    : html`<span class="muted">${t("withheld")}</span>`;
