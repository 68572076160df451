import { expect, GERMAN, type Panel, test } from "./fixtures";

const SAID = "Ottilie collects <b>barometers</b>";
const PROPOSAL = '{"claims": [{"quote": "<img src=x> Otti';

test("a failure is read, reviewed, reopened and retried", async ({ admin, home }) => {
  await admin.open("statistics");
  await home.say(SAID, { extracts: PROPOSAL });
  await home.extract();

  const job = admin.view.getByRole("listitem").filter({ hasText: SAID });
  await job.getByText("Failed", { exact: true }).click();
  await expect(job.getByRole("link", { name: SAID })).toBeVisible();
  await expect(job).toContainText(PROPOSAL);

  await job.getByLabel("Note").fill("The model is too small");
  await job.getByRole("button", { name: "Mark as reviewed" }).dblclick({ delay: 130 });
  await expect(job.getByText("The model is too small")).toBeVisible();
  await job.getByRole("button", { name: "Reopen" }).click();
  await job.getByLabel("Note").fill("A larger one now");
  await job.getByRole("link", { name: SAID }).click();
  await admin.settled();
  await admin.page.goBack();
  await job.getByRole("button", { name: "Retry" }).dblclick({ delay: 130 });
  await expect(job).toContainText("Tried again");
  await expect(job.getByText("A larger one now")).toBeVisible();
  await expect(admin.root).toContainText("Its messages are back in the queue.");
  await home.extract();
});

async function expectCountsToEqualLists(panel: Panel): Promise<void> {
  await panel.open("statistics");
  const terms = panel.view.getByRole("term").filter({ has: panel.page.getByRole("link") });
  const more = panel.view.getByRole("button", { name: "Show more" });
  const rows = panel.view.getByRole("list", { name: "Claims" }).locator("> li");
  expect(await terms.count()).toBeGreaterThan(2);
  for (const term of await terms.all()) {
    const count = await term.evaluate((each) => Number(each.nextElementSibling?.textContent));
    await term.getByRole("link").click();
    await panel.settled();
    while (await more.count()) {
      await more.click();
      await panel.settled();
    }
    await expect(rows).toHaveCount(count);
    await panel.page.goBack();
  }
}

test("each of an admin's counts equals its list", ({ admin }) => expectCountsToEqualLists(admin));

test("each of a guest's counts equals its list", ({ guest }) => expectCountsToEqualLists(guest));

test.describe("in German", () => {
  test.use(GERMAN);

  test("a job's error is translated", async ({ admin, home }) => {
    await home.say("Ottilie sammelt Sanduhren", { extracts: PROPOSAL });
    await home.extract();
    await admin.open("statistics");
    const job = admin.view.getByRole("listitem").filter({ hasText: "Sanduhren" });
    await job.getByText("Fehlgeschlagen", { exact: true }).click();
    await expect(job).toContainText("Das JSON des LLM bricht ab.");
    await expect(job).not.toContainText("The LLM");
    await job.getByRole("button", { name: "Als geprüft markieren" }).click();
    await expect(job.getByText("Geprüft", { exact: true })).toBeVisible();
  });
});

test("a guest counts only their own", async ({ guest }) => {
  await guest.open("statistics");
  const scopes = guest.view.getByRole("region", { name: "By scope" });
  await expect(scopes.getByRole("term")).toHaveText(["Private"]);
});
