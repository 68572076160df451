import { expect, PHONE, test } from "./fixtures";
import type { Saying } from "./support/home";

const LIGHT: Saying = { calls: [["HassTurnOn", { area: "Kitchen", domain: ["light"] }]] };

test("a new turn appears, and one click says why EVE acted", async ({ admin, empty }) => {
  await admin.open("timeline", empty);
  await expect(admin.view.getByText("Nothing has happened yet")).toBeVisible();
  for (const text of ["kitchen photons on", "kitchen photons on", "Kitchen photons on!"]) {
    await empty.say(text, LIGHT);
  }
  await expect(admin.view.getByText("Handled by EVE").first()).toBeVisible();
  await expect(admin.view.getByText("recorded directly").first()).toBeVisible();
  await admin.view.getByRole("link", { name: /Kitchen photons on!/ }).click();
  await expect(admin.view.getByRole("heading", { name: "Why did EVE do that?" })).toBeVisible();
  await expect(admin.view.getByText("EVE has heard this sentence before")).toBeVisible();
  await expect(admin.view.locator("small", { hasText: "Room" })).toBeVisible();
  await admin.view.getByRole("list", { name: "Learned from" }).getByRole("link").first().click();
  await expect(admin.view.getByRole("heading", { name: "Why did EVE ask the LLM?" })).toBeVisible();
  await expect(admin.view.getByRole("heading", { name: "What was done" })).toBeVisible();
});

test("filters stand in the address and can be removed", async ({ admin, empty }) => {
  const { id } = await empty.action("remember", {
    text: "The bins go out on Monday",
    scope: "household",
  });
  await empty.say("What day do the bins go out?");
  await admin.open(`timeline?claim_id=${id}`, empty);
  const lines = admin.view.locator(".events > li");
  await expect(lines).toHaveText([
    /Handed to the LLM/,
    /Put into the context/,
    /Found by/,
    /Stored/,
  ]);
  await admin.view.getByLabel("Station of a memory").selectOption("found");
  await expect(admin.page).toHaveURL(/station=found/);
  await expect(lines).toHaveText([/Found by a search.*The bins go out on Monday/s]);
  await admin.view.getByRole("button", { name: "Turns" }).click();
  await expect(admin.view.getByText("No event fits these filters.")).toBeVisible();
  await admin.view.getByRole("button", { name: "Remove the filter: One memory" }).click();
  await expect(lines).toHaveText([/Handled by the LLM.*is a question/s]);
  await admin.view.getByRole("button", { name: "All", exact: true }).click();
  await admin.view.getByLabel("Type").selectOption("searched");
  await expect(lines).toHaveText([/Memory searched · 1 hit/]);
});

test("older events come page by page", async ({ admin }) => {
  await admin.open("timeline?category=turn");
  const lines = admin.view.locator(".events > li");
  await expect(lines).toHaveCount(30);
  await admin.view.getByRole("button", { name: "Show more" }).click();
  await expect(lines).toHaveCount(60);
});

test("a turn shows its memories, and its conversation can be forgotten", async ({
  admin,
  empty,
}) => {
  await empty.action("remember", { text: "The bins go out on Monday", scope: "household" });
  const { turn_id } = await empty.say("What day do the bins go out?", { says: "On Monday." });
  await admin.open(`turn/${turn_id}`, empty);
  await expect(admin.view.getByRole("list", { name: "Handed to the LLM" })).toHaveText(
    "The bins go out on Monday",
  );
  const forget = admin.view.getByRole("button", { name: "Forget the conversation" });
  const dialog = admin.root.getByRole("dialog");
  await forget.click();
  await expect(dialog).toContainText("1 turn and 0 memories");
  await dialog.getByRole("button", { name: "Cancel" }).click();
  expect((await empty.command("turn", { turn_id })).reply).toBe("On Monday.");
  await forget.click();
  await dialog.getByRole("button", { name: "Forget" }).click();
  await expect(admin.view.getByText(/Forgotten · 0 memories · 1 turn/)).toBeVisible();
  await admin.go(`turn/${turn_id}`);
  await expect(admin.view.getByRole("alert")).toContainText("This turn is not stored");
});

test("a secret and a taught sentence each have a page", async ({ admin, empty }) => {
  const { turn_id } = await empty.say("The alarm code is 471193");
  const actions = [{ action: "light.turn_on", target: { area_id: "kitchen" } }];
  const taught = await empty.action("teach", { text: "make it cosy", actions });
  await admin.open(`turn/${turn_id}`, empty);
  await expect(admin.view.getByText("The words of this turn are not stored")).toBeVisible();
  await expect(admin.view.getByText("seems to hold a code")).toBeVisible();
  await admin.go(`turn/${taught.id}`);
  await expect(admin.view.getByText("Someone taught EVE this sentence.")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a private turn is its owner's alone, and is shown as text", async ({
    admin,
    guest,
    home,
  }) => {
    const text = `Who is <img src=x> ${"W".repeat(120)}?`;
    const { turn_id } = await home.say(text, { by: "guest" });
    await guest.open(`timeline?turn_id=${turn_id}`);
    await expect(guest.view.getByRole("link", { name: text })).toBeVisible();
    expect(await guest.overflowing()).toEqual([]);
    await guest.view.getByRole("link", { name: text }).click();
    await expect(guest.view.getByText("Only you see this")).toBeVisible();
    expect(await guest.overflowing()).toEqual([]);
    await admin.open(`turn/${turn_id}`);
    await expect(admin.view.getByRole("alert")).toContainText("This turn is not stored");
  });
});
