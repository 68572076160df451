import { html, nothing } from "lit";

import type { App } from "../../core/app";
import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { kindName, lifecycleName, lifecycleTone, scopeName } from "../../ui/labels";
import { badge } from "../../ui/widgets";

export interface Claim {
  id: string;
  text: string;
  kind: string;
  scope: string;
  area_id: string | null;
  lifecycle: string;
  flag: string | null;
  stated_at: string;
  valid_from: string | null;
  valid_until: string | null;
}

export type Verdict = "approve" | "retire" | "reject" | "share";

export const verdictName = strings({
  approve: ["Approve", "Freigeben"],
  retire: ["No longer true", "Gilt nicht mehr"],
  reject: ["Reject", "Ablehnen"],
  share: ["Share", "Teilen"],
});

const done = strings({
  approve: ["Approved.", "Freigegeben."],
  retire: ["Retired. EVE no longer uses it.", "Überholt. EVE verwendet das nicht mehr."],
  reject: ["Rejected. EVE does not use it.", "Abgelehnt. EVE verwendet das nicht."],
  share: ["Shared with the household.", "Mit dem Haushalt geteilt."],
});

const t = strings({
  disputed: ["Disputed", "Umstritten"],
  subject_removed: ["Device or room is gone", "Gerät oder Raum fehlt"],
  secret: ["Secret", "Geheimnis"],
  expired: ["Expired", "Abgelaufen"],
});

export function scopeOf(hass: Hass, { scope, area_id }: Claim): string {
  const room = hass.areas[area_id ?? ""]?.name;
  return room ? `${scopeName.or(scope)}: ${room}` : scopeName.or(scope);
}

export const kindAndScope = (hass: Hass, claim: Claim) =>
  `${kindName.or(claim.kind)} · ${scopeOf(hass, claim)}`;

export const badges = ({ lifecycle, flag, valid_until: until }: Claim) => [
  badge(lifecycleName.or(lifecycle), lifecycleTone[lifecycle]),
  flag ? badge(t.or(flag), "bad") : nothing,
  until && Date.parse(until) < Date.now() ? badge(t("expired")) : nothing,
];

/** What stands below a claim's text wherever it is shown in short. */
export const summary = (hass: Hass, claim: Claim) =>
  html`${badges(claim)}<span class="muted text">${kindAndScope(hass, claim)}</span>`;

/** Gives a verdict and says how it went. The id is of the claim that came of it. */
export async function rule(app: App, claim_id: string, verdict: Verdict) {
  const outcome = await app.act<{ id: string | null }>("review_claim", { claim_id, verdict });
  if (outcome) app.shell.toast({ text: done(verdict) });
  return outcome;
}
