import { expect, type Home, type Panel, PHONE, test } from "./fixtures";
import type { Saying } from "./support/home";

test.use(PHONE);

const row = (panel: Panel, text: string) =>
  panel.view.getByRole("listitem").filter({ hasText: `“${text}”` });
const button = (panel: Panel, name: string) =>
  panel.view.getByRole("button", { name, exact: true });

/** Says a sentence, and returns who handled it and what it reached. */
async function heard(home: Home, text: string, saying: Saying = {}) {
  await home.skip(30);
  const { handled_by, entity_ids } = await home.say(text, saying);
  return [handled_by, ...entity_ids];
}

test("a phrase is taught, changed and removed", async ({ admin, empty }) => {
  const { view } = admin;
  await admin.open("learning?tab=teach", empty);
  await view.getByLabel("When someone says").fill("glimmer");
  await view.getByLabel("Device or room").selectOption({ label: "Hallway light" });
  await view.getByRole("group", { name: "Step 1" }).getByRole("combobox").last().selectOption("light.turn_on"); // prettier-ignore
  await button(admin, "Teach").tap();
  await expect(view.getByText("EVE has learned “glimmer”.")).toBeVisible();
  const [by, light] = await heard(empty, "glimmer");
  expect([by, light]).toEqual(["eve", expect.stringMatching(/^light\./)]);

  await view.getByRole("link", { name: "What EVE can do" }).tap();
  await view.getByRole("searchbox").fill("glim");
  await expect(admin.page).toHaveURL(/q=glim/);
  const before = await empty.devices();
  await button(admin, "Try").tap();
  await expect(view.getByText("EVE would do this by itself")).toBeVisible();
  expect(await admin.overflowing()).toEqual([]);
  await view.getByRole("link", { name: "Edit" }).tap();
  await expect(view.getByLabel("Device or room")).toHaveValue(light);
  await admin.page.goBack();
  await expect(view.getByRole("searchbox")).toHaveValue("glim");

  await view.getByRole("link", { name: "Edit" }).tap();
  await expect(view.getByLabel("When someone says")).toHaveValue("glimmer");
  await view.getByLabel("When someone says").fill("popcorn");
  await view.getByLabel("Device or room").selectOption({ label: "Living Room blind" });
  await view.getByRole("combobox").last().selectOption("cover.close_cover");
  expect(await admin.overflowing()).toEqual([]);
  await button(admin, "Save").tap();
  await expect(row(admin, "popcorn")).toContainText("Living Room blind");
  expect(await empty.devices()).toEqual(before);
  expect(await heard(empty, "popcorn")).toEqual(["eve", expect.stringMatching(/^cover\./)]);
  expect(await heard(empty, "glimmer")).toEqual(["llm"]);

  await button(admin, "Remove").tap();
  await expect(row(admin, "popcorn")).toHaveCount(0);
  await admin.root.getByRole("button", { name: "Undo" }).tap();
  await expect(row(admin, "popcorn")).toBeVisible();
  expect((await heard(empty, "popcorn"))[0]).toBe("eve");
  await admin.page.waitForTimeout(550);
  await button(admin, "Remove").tap();
  await expect(row(admin, "popcorn")).toHaveCount(0);
  expect(await heard(empty, "popcorn")).toEqual(["llm"]);
});

test("a learned wording is one row, and is removed and restored", async ({ admin, empty }) => {
  const adding = (item: string): Saying => ({
    calls: [["HassListAddItem", { name: "Shopping list", item }]],
  });
  for (const item of ["capers", "lentils", "rice"]) {
    await empty.say(`hoard ${item}`, adding(item));
  }
  await admin.open("learning?tab=phrases", empty);
  await expect(admin.view.getByRole("listitem")).toHaveText([/hoard \{item\}/]);
  await button(admin, "Remove").tap();
  await expect(row(admin, "hoard {item}")).toHaveCount(0);
  expect((await heard(empty, "hoard flour", adding("flour")))[0]).toBe("llm");
  await button(admin, "Removed").tap();
  await admin.page.waitForTimeout(550);
  await button(admin, "Restore").tap();
  await expect(admin.view.getByText("No phrase has been removed.")).toBeVisible();
  expect(await heard(empty, "hoard butter")).toEqual(["eve", "todo.shopping_list"]);
});

test("what the pickers cannot show opens in Home Assistant's editor", async ({ admin, empty }) => {
  const actions = [
    { action: "light.turn_on", target: "here", data: { brightness_pct: 20 } },
    {
      action: "light.turn_on",
      target: { area_id: "office" },
      data: { brightness_pct: 30, transition: 3 },
    },
  ];
  const { id } = await empty.command("learning/teach", { text: "dusk", actions });
  const { view } = admin;
  await admin.open(`learning?tab=teach&edit=${id}`, empty);
  await expect(view.getByLabel("Brightness in %")).toHaveValue("20");
  const editorRow = view.locator("ha-automation-action-row");
  await expect(editorRow).toContainText("Turn on", { timeout: 60_000 });
  await editorRow.locator("ha-expansion-panel #summary").first().press("Enter");
  await editorRow.locator("ha-selector-number input:visible").first().fill("5");
  await button(admin, "Save").tap();
  await expect(row(admin, "dusk")).toBeVisible();
  const [saved] = (await empty.command("learning/phrases")).items;
  expect((await empty.command("learning/phrase", { experience_id: saved.id })).actions).toEqual([
    actions[0],
    { ...actions[1], data: { brightness_pct: 5, transition: 3 } },
  ]);
});
