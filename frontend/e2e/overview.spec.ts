import { lineThrough, pointsOf } from "../src/views/overview/line";
import { expect, GERMAN, PHONE, test } from "./fixtures";

test("a day without turns is a gap, and a day without local ones is zero", () => {
  const days = [
    [2, 0],
    [2, 1],
    [0, 0],
    [4, 4],
    [4, 3],
  ].map(([turns = 0, local_turns = 0]) => ({ day: "", turns, local_turns }));
  expect(lineThrough(pointsOf(days))).toBe("M10 100L30 50M70 0L90 25");
});

test("the plot has a text alternative", async ({ admin, home }) => {
  await admin.open("overview");
  await admin.view.getByRole("button", { name: "90 days" }).click();
  await expect(admin.page).toHaveURL(/days=90/);
  const used = (await home.command("overview")).days.filter((day: { turns: number }) => day.turns);
  expect(used.length).toBeLessThan(90);
  const plot = admin.view.getByRole("img", { name: /share of sentences.*\d+%/ });
  await expect(plot.locator(".point")).toHaveCount(used.length);
  await admin.view.getByText("Show as a table").click();
  await expect(admin.view.getByRole("rowheader")).toHaveCount(used.length);
});

test("a new installation ticks its first steps off", async ({ admin, empty }) => {
  await admin.open("overview", empty);
  const steps = admin.view.getByRole("list", { name: "First steps" });
  await expect(steps.getByRole("listitem")).toHaveText(Array(4).fill(/To do:/));
  await expect(steps.getByRole("link")).toHaveAttribute("href", /voice-assistants/);
  await empty.say("Remember that the bins go out on Monday");
  await expect(steps.getByRole("listitem")).toHaveText([/To do:/, /Done:/, /To do:/, /Done:/]);
});

test("what needs attention leads to where it is done", async ({ admin, empty }) => {
  await empty.say("kitchen lights on", {
    calls: [["HassTurnOn", { area: "Kitchen", domain: ["light"] }]],
  });
  await admin.open("overview", empty);
  await admin.view.getByRole("link", { name: "1 command to review" }).click();
  await expect(admin.page).toHaveURL(/learning\?tab=review/);
});

test("a sentence is tried in a room, and no device moves", async ({ admin, empty }) => {
  for (const by of ["kitchen", "bedroom"] as const) {
    await empty.say("lights off", {
      by,
      calls: [["HassTurnOff", { area: by, domain: ["light"] }]],
    });
    // Any sooner, the two satellites would have heard one utterance.
    await admin.page.waitForTimeout(3500);
  }
  await empty.say("kitchen lights on", {
    calls: [["HassTurnOn", { area: "Kitchen", domain: ["light"] }]],
  });
  const before = await empty.devices();
  await admin.open("overview", empty);
  const sentence = admin.view.getByLabel("Sentence", { exact: true });
  await admin.view.getByLabel("Said in").selectOption("kitchen");
  await sentence.fill("lights off");
  await sentence.press("Enter");
  await expect(admin.view.getByText("EVE would do this by itself")).toBeVisible();
  await expect(admin.view.getByText("in this room")).toBeVisible();
  await sentence.fill("<b>kitchen</b> flamingo off");
  await sentence.press("Enter");
  await expect(admin.view.getByText("EVE would ask the LLM")).toBeVisible();
  const words = admin.view.getByRole("list", { name: "What each word stands for" });
  await expect(words.getByRole("listitem").filter({ hasText: "flamingo" })).toContainText(
    "Unknown",
  );
  expect(await empty.devices()).toEqual(before);
});

test.describe("on a German phone", () => {
  test.use({ ...GERMAN, ...PHONE });

  test("the reason is a German sentence, and all of it fits", async ({ admin }) => {
    await admin.open("overview");
    await admin.view.getByLabel("Satz", { exact: true }).fill("do not turn on the light");
    await admin.view.getByRole("button", { name: "Ausprobieren" }).click();
    await expect(admin.view.getByText("Der Satz enthält eine Verneinung.")).toBeVisible();
    expect(await admin.overflowing()).toEqual([]);
  });
});
