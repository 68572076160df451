import { expect, test } from "./fixtures";

const FACT = "The piano tuner Quirin comes from Linz";
const QUESTIONS = [
  "where is the piano tuner from?",
  "who is our piano tuner?",
  "what is the tuner from Linz called?",
  "where does Quirin the tuner come from?",
  "does the piano tuner come from Linz?",
  "which town is Quirin from?",
];

test("a candidate is shown, promoted after a preview, and rolled back", async ({ admin, home }) => {
  await home.say(FACT, { extracts: [{}] });
  await home.extract();

  await admin.open("dreams?tab=candidates");
  await admin.view.getByRole("button", { name: "Preview a dream" }).click();
  const preview = admin.view.getByRole("region", { name: "A dream now would do this" });
  await expect(preview.getByRole("heading", { name: "Deep: what lasts" })).toBeVisible();
  const promoted = preview.getByRole("listitem").filter({ hasText: `Promoted ${FACT}` });
  await expect(promoted).toHaveCount(0);

  for (const question of QUESTIONS) await home.say(question);
  const candidates = admin.view.getByRole("list", { name: "Candidates" });
  const row = candidates.getByRole("listitem").filter({ hasText: FACT });
  await expect(row.getByRole("progressbar")).toHaveCount(6);
  await expect(row).toContainText("Ready for the next dream");

  await promoted.getByRole("link").click();
  await admin.settled();
  await admin.page.goBack();
  await expect(promoted).toBeVisible();

  await preview.getByRole("button", { name: "Dream now" }).dblclick({ delay: 130 });
  await expect(preview).toHaveCount(0);
  await admin.settled();
  const entry = admin.view.getByRole("group").filter({ hasText: "Dream on request" }).first();
  await entry.getByText("Dream on request").click();
  await expect(entry.getByRole("link", { name: FACT }).last()).toBeVisible();

  await entry.getByRole("button", { name: "Roll back" }).dblclick({ delay: 130 });
  await admin.root.getByRole("dialog").getByRole("button", { name: "Roll back" }).click();
  await expect(entry).toContainText("Rolled back");
  await admin.view.getByRole("button", { name: "Candidates" }).click();
  await row.getByRole("link").click();
  await admin.view.locator('a[href*="timeline"]').last().click();
  await expect(admin.view).toContainText("Dream or backfill rolled back · Candidate");
});

test("an entry that has not dreamt says so", async ({ admin, empty }) => {
  await admin.open("dreams", empty);
  await expect(admin.view).toContainText("EVE has not dreamt yet.");
  await expect(admin.view).toContainText("Next dream:");
});
