import { type App, href, navigate } from "../../core/app";
import { rule, type Verdict, verdictName } from "../explorer/claim";
import type { Details } from "./details";
import { t } from "./texts";

const MOST_QUOTED = 200;

function quoted({ text }: Details): string {
  const letters = [...text];
  return letters.length > MOST_QUOTED ? `${letters.slice(0, MOST_QUOTED).join("")}…` : text;
}

/** Returns the verdicts that would change a claim. */
export function verdictsFor({ lifecycle, flag, scope }: Details): Verdict[] {
  const alive = lifecycle === "active" || lifecycle === "candidate";
  const offered: [Verdict, boolean][] = [
    ["approve", lifecycle !== "active" || !!flag],
    ["retire", alive],
    ["reject", lifecycle !== "invalid"],
    ["share", alive && scope === "user"],
  ];
  return offered.filter(([, fits]) => fits).map(([verdict]) => verdict);
}

/** Sharing cannot be taken back, so it asks first. */
export async function decide(app: App, claim: Details, verdict: Verdict): Promise<void> {
  if (verdict === "share") {
    const text = `${quoted(claim)}\n\n${t("shareText")}`;
    const question = { title: t("shareTitle"), text, confirm: verdictName(verdict) };
    if (!(await app.shell.ask(question))) return;
  }
  const id = (await rule(app, claim.id, verdict))?.id;
  if (id && id !== claim.id) navigate(href(`claim/${id}`));
}

/** Says what would go, and forgets it if the user agrees. */
export async function forget(app: App, claim: Details): Promise<void> {
  const loss = await app.act<{ claims: number; turns: number }>("forget", { claim_id: claim.id });
  if (!loss) return;
  const consequences = [
    t("forgetClaim"),
    loss.claims > 1 && t("forgetDuplicates", { count: loss.claims - 1 }),
    loss.turns && t("forgetTurns", { count: loss.turns }),
    t("forgetRest"),
    ["registry", "tool"].includes(claim.writer) && t("forgetSource"),
  ];
  const text = `${quoted(claim)}\n\n${consequences.filter(Boolean).join(" ")}`;
  const question = { title: t("forgetTitle"), text, confirm: t("forget"), destructive: true };
  if (!(await app.shell.ask(question))) return;
  if (!(await app.act("forget", { claim_id: claim.id, confirm: true }))) return;
  app.shell.toast({ text: t("forgotten") });
  // Forgetting takes a moment, in which the user may have gone elsewhere.
  if (location.pathname === href(`claim/${claim.id}`)) navigate(href("explorer"), true);
}
