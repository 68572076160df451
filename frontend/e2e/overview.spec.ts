import { type Day, totalOf } from "../src/views/overview/days";
import { expect, GERMAN, PHONE, test } from "./fixtures";
import type { Saying } from "./support/home";

test("the plot has a text alternative", async ({ admin, home }) => {
  await admin.open("overview");
  await admin.view.getByRole("button", { name: "90 days" }).click();
  await expect(admin.page).toHaveURL(/days=90/);
  const used = (await home.command("overview")).days.filter((day: Day) => totalOf(day.answered));
  expect(used.length).toBeLessThan(90);
  const plot = admin.view.getByRole("img", { name: /share of sentences.*\d+%/ });
  await expect(plot.locator(".bar:has(i)")).toHaveCount(used.length);
  const figures = admin.view.getByRole("list", { name: "Shares of all sentences" });
  await expect(figures.getByRole("listitem")).toHaveText([
    /Home Assistant\s+\d+%/,
    /EVE\s+\d+%/,
    /The LLM\s+\d+%/,
    /Nobody\s+\d+%/,
  ]);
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
  await empty.say("cooking glow", {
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

test("what still needs the LLM shows up live, and its button settles it", async ({
  admin,
  empty,
}) => {
  await admin.open("overview", empty);
  const calls: Saying["calls"] = [["HassTurnOn", { area: "Kitchen", domain: ["light"] }]];
  const { conversation_id } = await empty.say("cooking glow", { calls });
  await empty.say("cooking glow", { calls, conversation_id });
  const list = admin.view.getByRole("list", { name: "What most often still needs the LLM" });
  await expect(list.getByRole("listitem")).toHaveText([/cooking glow\s+· 2 times/]);
  await list.getByRole("button", { name: "Always do this" }).click();
  await expect(list).toBeHidden();
  expect((await empty.say("cooking glow")).handled_by).toBe("eve");
});

test("a button keeps a room as it is", async ({ admin, empty }) => {
  const lights = { area: "Office", domain: ["light"] };
  await empty.say("let there be a glow", { calls: [["HassTurnOn", lights]] });
  await admin.open("learning?tab=teach", empty);
  const form = admin.view.getByRole("form", { name: "Keep a room as it is now" });
  await form.getByLabel("Room to keep").selectOption("office");
  await expect(form.getByRole("group", { name: "What would be kept" })).toContainText("Turn on");
  await form.getByLabel("Phrase for it").fill("<i>reading</i> time");
  await form.getByRole("button", { name: "Remember this" }).click();
  await expect(form.getByText("“<i>reading</i> time” now brings this back")).toBeVisible();
  await empty.say("let there be gloom", { calls: [["HassTurnOff", lights]] });
  expect((await empty.devices())["light.office_light"]).toMatch(/^off/);
  expect((await empty.say("<i>reading</i> time")).handled_by).toBe("eve");
  expect((await empty.devices())["light.office_light"]).toMatch(/^on/);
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
