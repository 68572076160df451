import { expect, type Home, type Panel, PHONE, test } from "./fixtures";

const DOUBLE_TAP_MS = 550;

const hear = (home: Home, text: string, name = "Hallway light", tool = "HassTurnOn") =>
  home.say(text, { calls: [[tool, { name }]], says: "Done." });
const row = (panel: Panel, text: string) =>
  panel.view.getByRole("listitem").filter({ hasText: text });
const press = (panel: Panel, text: string, name: string) =>
  row(panel, text).getByRole("button", { name, exact: true }).click();
const place = (panel: Panel, name: string) =>
  panel.view.getByRole("navigation", { name: "Learning" }).getByRole("link", { name });
const show = (panel: Panel, label: string) =>
  panel.view.getByRole("combobox", { name: "Show" }).selectOption({ label });
const decision = async (home: Home, text: string) =>
  ((await home.action("propose", { text }, "demo")) as { decision: string }).decision;

for (const [button, list, badge, decided] of [
  ["Right", "Confirmed", "Confirmed by a person", "act"],
  ["Wrong", "Contradicted", "Marked wrong", "forward"],
  ["Reject", "Rejected", "Rejected", "forward"],
] as const) {
  test(`${button} and its withdrawal move no device`, async ({ admin, empty }) => {
    await hear(empty, "glimmer <b>please</b>");
    const before = await empty.devices();
    await admin.open("learning", empty);
    await expect(place(admin, "Waiting for you")).toContainText("1");
    await press(admin, "glimmer <b>please</b>", button);
    await expect(admin.view.getByText("You have checked one sentence.")).toBeVisible();
    await show(admin, list);
    await expect(row(admin, "glimmer").getByText(badge, { exact: true })).toBeVisible();
    expect(await decision(empty, "glimmer <b>please</b>")).toBe(decided);
    await press(admin, "glimmer", "Withdraw");
    await expect(row(admin, "glimmer")).toHaveCount(0);
    await place(admin, "Waiting for you").click();
    await expect(row(admin, "glimmer")).toBeVisible();
    expect(await empty.devices()).toEqual(before);
  });
}

test("a disagreement is settled with one click, and undone", async ({ admin, empty }) => {
  const text = "unlock the front door";
  await hear(empty, text, "Front door");
  const before = await empty.devices();
  await admin.open("learning", empty);
  await expect(row(admin, text).getByText("Home Assistant reads the opposite")).toBeVisible();
  await expect(admin.view.getByText("All done")).toHaveCount(0);
  await press(admin, text, "The LLM is right");
  await expect(admin.view.getByText("All done")).toBeVisible();
  expect(await decision(empty, text)).toBe("act");
  await admin.root.getByRole("button", { name: "Undo" }).click();
  await admin.page.waitForTimeout(DOUBLE_TAP_MS);
  await press(admin, text, "Home Assistant is right");
  await expect(row(admin, text).getByRole("button", { name: "Approve" })).toBeVisible();
  await expect(admin.view.getByText("The LLM itself is not held back")).toBeVisible();
  await expect(admin.view.getByText("All done")).toHaveCount(0);
  expect(await empty.devices()).toEqual(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap is one verdict, and Undo takes it back", async ({ admin, empty }) => {
    for (const text of ["glimmer", "shimmer"]) await hear(empty, text);
    await admin.open("learning", empty);
    const right = row(admin, "shimmer").getByRole("button", { name: "Right" });
    await right.dblclick({ delay: 130 });
    await expect(row(admin, "shimmer")).toHaveCount(0);
    await expect(row(admin, "glimmer")).toBeFocused();
    expect(await decision(empty, "glimmer")).toBe("forward");
    await admin.root.getByRole("button", { name: "Undo" }).tap();
    await expect(admin.view.getByRole("listitem")).toHaveText([/shimmer/, /glimmer/]);
    await expect.poll(() => decision(empty, "shimmer")).toBe("forward");
    expect(await admin.overflowing()).toEqual([]);
  });

  test("rows stay where they are when the list changes", async ({ admin, empty }) => {
    for (const text of ["glimmer", "shimmer"]) await hear(empty, text);
    await admin.open("learning", empty);
    const box = await row(admin, "glimmer").boundingBox();
    await hear(empty, "sparkle");
    await hear(empty, "shimmer");
    await expect(row(admin, "shimmer")).toContainText("No longer needs a verdict");
    expect(await row(admin, "glimmer").boundingBox()).toEqual(box);
    await admin.view.getByRole("button", { name: "Show 1 new" }).tap();
    await expect(admin.view.getByRole("listitem")).toHaveText([/sparkle/, /glimmer/]);
  });
});

test("the keyboard goes through the review", async ({ admin, empty }) => {
  const { turn_id } = await hear(empty, "glimmer");
  for (const text of ["shimmer", "sparkle"]) await hear(empty, text);
  await admin.open("learning", empty);
  await expect(row(admin, "glimmer").getByRole("link", { name: "Why?" })).toHaveAttribute(
    "href",
    `/eve-assist/turn/${turn_id}`,
  );
  for (const [key, focused] of [
    ["j", "sparkle"],
    ["r", "shimmer"],
    ["w", "glimmer"],
    ["u", "shimmer"],
  ] as const) {
    await admin.page.keyboard.press(key);
    await expect(row(admin, focused)).toBeFocused();
    await admin.page.waitForTimeout(DOUBLE_TAP_MS);
  }
  expect(await decision(empty, "sparkle")).toBe("act");
  await show(admin, "Contradicted");
  await expect(admin.view.getByText("Nothing has been corrected")).toBeVisible();
});

test("a private sentence's plan is approved and revoked", async ({ admin, empty }) => {
  for (let times = 0; times < 3; times++) {
    await empty.say("sesame", { by: "guest", calls: [["HassTurnOff", { name: "Front door" }]] });
  }
  await hear(empty, "bolt it", "Front door"); // Locked, so that unlocking would show.
  const before = await empty.devices();
  await admin.open("learning?tab=approvals", empty);
  await press(admin, "A private sentence", "Approve");
  await admin.root.getByRole("dialog").getByRole("button", { name: "Approve" }).click();
  await expect(admin.view.getByText("No plan is waiting.")).toBeVisible();
  expect(await decision(empty, "sesame")).toBe("act");
  await expect(admin.view).not.toContainText("sesame");
  await admin.page.waitForTimeout(DOUBLE_TAP_MS);
  await press(admin, "Front door", "Revoke");
  await expect(admin.view.getByText("No plan has been approved.")).toBeVisible();
  expect(await decision(empty, "sesame")).toBe("forward");
  expect(await empty.devices()).toEqual(before);
});

test("a phrase is taught with two steps", async ({ admin, empty }) => {
  const before = await empty.devices();
  await admin.open("learning?tab=teach", empty);
  const step = (number: number) => admin.view.getByRole("group", { name: `Step ${number}` });
  await admin.view.getByLabel("When someone says").fill("?!");
  await step(1).getByLabel("Device or room").selectOption("here");
  await step(1).getByRole("combobox").last().selectOption("light.turn_on");
  await step(1).getByLabel("Brightness").fill("20");
  await admin.view.getByRole("button", { name: "Add a step" }).click();
  await step(2).getByLabel("Device or room").selectOption({ label: "Living Room blind" });
  await step(2).getByRole("combobox").last().selectOption("cover.close_cover");
  // This blind only opens and closes.
  await expect(step(2).getByRole("option", { name: "position" })).toHaveCount(0);
  const submit = admin.view.locator("form").getByRole("button", { name: "Teach" });
  await submit.click();
  await expect(admin.view.getByRole("alert")).toContainText("word");
  await admin.view.getByLabel("When someone says").fill("popcorn");
  await submit.click();
  await expect(admin.view.getByText("EVE has learned “popcorn”.")).toBeVisible();
  await place(admin, "What EVE can do").click();
  await expect(admin.view.getByText("in this room · 20 %")).toBeVisible();
  await expect(row(admin, "popcorn")).toContainText("Taught");
  expect(await empty.devices()).toEqual(before);
  expect((await empty.say("popcorn")).handled_by).toBe("eve");
});

test("the diagnosis sets contrasting sentences side by side", async ({ admin, empty }) => {
  await hear(empty, "hallway light zing");
  await hear(empty, "hallway light zonk", "Hallway light", "HassTurnOff");
  await admin.open("learning?tab=phrases&q=hallway+light+zing", empty);
  await admin.view.getByRole("button", { name: "Try “hallway light zing”" }).click();
  await admin.view.getByRole("link", { name: "How EVE learned these words" }).click();
  const card = admin.view.getByRole("region", { name: "zing" });
  await expect(card.getByRole("cell")).toHaveText([/zing/, /zonk/]);
  await expect(card).toContainText("A second conversation");
  await admin.view.getByLabel("A word or a sentence").fill("xylophone");
  await admin.page.keyboard.press("Enter");
  await expect(admin.view.getByText("no guess about these words")).toBeVisible();
});
