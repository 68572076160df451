import { expect, type Panel, PHONE, test } from "./fixtures";

const button = (panel: Panel, name: string) =>
  panel.view.getByRole("button", { name, exact: true });
const region = (panel: Panel, name: string) => panel.view.getByRole("region", { name });
const answer = (panel: Panel, name: string) =>
  panel.root.getByRole("dialog").getByRole("button", { name }).click();

test("each verdict changes the claim and enters its history", async ({ admin, home }) => {
  const { id } = await home.action("remember", { text: "The canoe leaks at the stern" });
  await admin.open(`claim/${id}`);
  for (const [verdict, lifecycle] of [
    ["No longer true", "Retired"],
    ["Reject", "Invalid"],
    ["Approve", "Active"],
  ] as const) {
    await button(admin, verdict).click();
    await expect(region(admin, "Details")).toContainText(lifecycle);
    await expect(admin.view.getByRole("heading", { level: 2 })).toBeFocused();
  }
  const steps = region(admin, "History").getByRole("listitem");
  await expect(steps).toHaveText([/Approved/, /Rejected/, /Retired/, /Stored/]);
});

test("a refused edit keeps what was typed, and a saved one the former text", async ({
  guest,
  home,
}) => {
  const { id } = await home.action("remember", { text: "My tent sleeps two" }, "guest");
  await guest.open(`claim/${id}`);
  await button(guest, "Edit").click();
  const [field, tooLong] = [guest.view.getByRole("textbox"), "tent ".repeat(500)];
  await field.fill(tooLong);
  await button(guest, "Save").click();
  await expect(guest.root.locator(".toast")).toContainText("2000");
  await expect(field).toHaveValue(tooLong);
  await field.fill("My tent sleeps four");
  await button(guest, "Save").click();
  await expect(guest.view.getByRole("heading", { name: "My tent sleeps four" })).toBeVisible();
  await expect(region(guest, "History")).toContainText("Before: My tent sleeps two");
});

test("sharing asks first, and leads to the household's claim", async ({ admin, home }) => {
  const { id } = await home.action("remember", { text: "The ladder leans on the pear tree" });
  await admin.open(`claim/${id}`);
  await button(admin, "Share").click();
  await answer(admin, "Share");
  await expect(region(admin, "Details")).toContainText("Household");
  await expect(region(admin, "Details")).not.toContainText(id);
});

test("forgetting says what goes, and can be called off", async ({ admin, home }) => {
  const { turn_id } = await home.say("Remember that the sundial runs late");
  await admin.open("explorer?view=list&query=sundial");
  await admin.view.getByRole("link", { name: /sundial/ }).click();
  const turn = region(admin, "Evidence").getByRole("link");
  await expect(turn).toHaveAttribute("href", `/eve-assist/turn/${turn_id}`);
  const found = async () => (await home.command("claims", { query: "sundial" })).items.length;
  await button(admin, "Forget").click();
  await expect(admin.root.getByRole("dialog")).toContainText(
    "One sentence that it came from or that repeats it goes too",
  );
  await answer(admin, "Cancel");
  expect(await found()).toBe(1);
  await button(admin, "Forget").click();
  await answer(admin, "Forget");
  await expect(admin.page).toHaveURL(/explorer\?view=list&query=sundial$/);
  expect(await found()).toBe(0);
});

test("the activity keeps the stations apart, live", async ({ admin, home }) => {
  const text = "The trampoline belongs to the neighbours";
  const { id } = await home.action("remember", { text, scope: "household" });
  await admin.open(`claim/${id}`);
  const stations = region(admin, "Activity").getByRole("listitem");
  await expect(stations).toHaveText([/Never/, /Never/, /Never/]);
  await home.action("recall", { query: "trampoline" });
  await expect(stations).toHaveText([/Found[^]*Once/, /Never/, /Never/]);
  await home.say("Whose trampoline is that?");
  await expect(stations).toHaveText([/2 times/, /context[^]*Once/, /LLM[^]*Once/]);
  await stations.last().getByRole("link").click();
  await expect(admin.page).toHaveURL(new RegExp(`timeline\\?claim_id=${id}&station=handed`));
});

test("a relation is a link in both directions", async ({ admin, home }) => {
  const { ids, relations } = await home.command("claim_cloud", { kind: "inventory" });
  const [part, whole] = relations[0].map((row: number) => ids[row]);
  await admin.open(`claim/${part}`);
  await expect(button(admin, "Edit")).toHaveCount(0);
  await region(admin, "Relations").locator(`a[href$="${whole}"]`).click();
  await expect(region(admin, "Relations").locator(`a[href$="${part}"]`)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("markup and endless words are shown as text", async ({ admin, home }) => {
    const text = `<img src=x onerror="alert(1)"><i>{{ 1 }}</i> ${"Donau".repeat(40)}`;
    const { id } = await home.action("remember", { text });
    await admin.open(`claim/${id}`);
    await expect(admin.view.getByRole("heading", { level: 2 })).toHaveText(text);
    await expect(region(admin, "Evidence")).toContainText(text);
    await expect(admin.view.locator("img, i")).toHaveCount(0);
    expect(await admin.overflowing()).toEqual([]);
    await admin.go(`explorer?query=${id}`);
    await expect(admin.view).toContainText(text);
    await expect(admin.view.locator("img, i")).toHaveCount(0);
    expect(await admin.overflowing()).toEqual([]);
  });
});
