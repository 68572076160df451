import { expect, test } from "./fixtures";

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
  await job.getByRole("button", { name: "Mark as reviewed" }).click();
  await expect(job.getByText("The model is too small")).toBeVisible();
  await job.getByRole("button", { name: "Reopen" }).click();
  await job.getByRole("button", { name: "Mark as reviewed" }).waitFor();
  await job.getByRole("button", { name: "Retry" }).click();
  await expect(job).toContainText("Tried again");
  await home.extract();
});

test("a count leads to its claims", async ({ admin }) => {
  await admin.open("statistics");
  await admin.view.getByRole("link", { name: "Candidate" }).click();
  await expect(admin.page).toHaveURL(/explorer\?lifecycle=candidate/);
});

test("a guest counts only their own", async ({ guest }) => {
  await guest.open("statistics");
  const scopes = guest.view.getByRole("region", { name: "By scope" });
  await expect(scopes.getByRole("term")).toHaveText(["Private"]);
});
