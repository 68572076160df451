import { type App, href, navigate } from "../../core/app";
import { returnTo } from "../../core/place";
import { type Loss, lossDetails } from "../../ui/loss";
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
  if (flag === "secret") return [];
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
  const loss = await app.act<Loss>("forget", { claim_id: claim.id });
  if (!loss) return;
  const duplicates = loss.claims - (loss.shared ? 2 : 1);
  const consequences = [
    t("forgetClaim"),
    loss.shared && t("forgetShared"),
    duplicates > 0 && t("forgetDuplicates", { count: duplicates }),
    loss.turns && t("forgetTurns", { count: loss.turns }),
    claim.scope !== "user" && t("forgetOthers"),
    ["registry", "tool"].includes(claim.writer) && t("forgetSource"),
  ];
  const summary = consequences.filter(Boolean).join(" ");
  const text = [quoted(claim), summary, ...lossDetails(loss), t("forgetFinal")].join("\n\n");
  const question = { title: t("forgetTitle"), text, confirm: t("forget"), destructive: true };
  if (!(await app.shell.ask(question))) return;
  if (!(await app.act("forget", { claim_id: claim.id, confirm: true }))) return;
  app.shell.toast({ text: t("forgotten") });
  // Forgetting takes a moment, in which the user may have gone elsewhere.
  if (location.pathname === href(`claim/${claim.id}`)) returnTo("explorer", true);
}
