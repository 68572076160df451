import { DARK, expect, GERMAN, PHONE, test } from "./fixtures";
import { everyPage } from "./support/pages";

const TABS = ["Overview", "Learning", "Explorer", "Timeline", "Dreams", "Statistics"];

test("the sidebar leads to the overview", async ({ admin, home }) => {
  await admin.page.goto(`${home.instance.url}/profile/general`);
  await admin.page.locator("ha-sidebar").getByText("Brainwatch").click({ timeout: 60_000 });
  await expect(admin.tab("Overview")).toHaveAttribute("aria-current", "page");
  await expect(admin.root.getByRole("navigation").first().getByRole("link")).toHaveText(TABS);
});

test("the keyboard reaches every tab, and Back returns without a new page", async ({ admin }) => {
  const { page } = admin;
  await admin.open();
  let loads = 0;
  page.on("load", () => loads++);
  await admin.tab("Overview").focus();
  for (const name of TABS.slice(1)) {
    await page.keyboard.press("Tab");
    await expect(admin.tab(name)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(admin.tab(name)).toHaveAttribute("aria-current", "page");
    await expect(admin.view.locator(`eve-${name.toLowerCase()}`)).toBeAttached();
  }
  await page.goBack();
  await expect(admin.tab("Dreams")).toHaveAttribute("aria-current", "page");
  await expect(admin.view.locator("eve-dreams")).toBeAttached();
  expect(loads).toBe(0);
});

test("a user who is no admin gets only the views of their own data", async ({ guest }) => {
  await guest.open("learning");
  const tabs = guest.root.getByRole("navigation").first().getByRole("link");
  await expect(tabs).toHaveText(["Explorer", "Timeline", "Statistics"]);
  await expect(guest.view.locator("eve-explorer")).toBeAttached();
  await expect(guest.view.locator("eve-learning")).toHaveCount(0);
});

test("the panel stays open and live when its entry is reloaded", async ({ admin, home }) => {
  await admin.open("timeline");
  await home.reload();
  const { turn_id } = await home.say("what rhymes with reload?");
  await expect(admin.view.locator(`a[href*="${turn_id}"]`).first()).toBeAttached();
  await expect(admin.tab("Timeline")).toHaveAttribute("aria-current", "page");
});

test("a second entry can be chosen, and has none of the first one's past", async ({
  admin,
  empty,
  home,
}) => {
  const { turn_id } = await home.say("what rhymes with entry?");
  const turn = admin.view.locator(`a[href*="${turn_id}"]`);
  await admin.open("timeline");
  await expect(turn.first()).toBeAttached();
  await admin.root.getByRole("combobox", { name: "Agent" }).selectOption(empty.entryId);
  await admin.settled();
  await expect(turn).toHaveCount(0);
});

test("an error or a request to another machine is noticed", async ({ admin }) => {
  await admin.open();
  // Answered here, so that nothing is really sent.
  await admin.page.route("http://elsewhere.invalid/", (route) => route.fulfill());
  await admin.page.evaluate(async () => {
    console.error("logged");
    reportError(new Error("thrown"));
    await fetch("http://elsewhere.invalid/", { mode: "no-cors" });
  });
  for (const problem of ["logged", "thrown", "left this machine"]) {
    await expect.poll(() => admin.problems.join()).toContain(problem);
  }
  expect(admin.problems.splice(0)).toHaveLength(3);
});

test.describe("in German, in the dark, on a phone", () => {
  test.use({ ...GERMAN, ...DARK, ...PHONE });

  test("the panel follows the language and the theme", async ({ admin }) => {
    await admin.open();
    await expect(admin.tab("Übersicht")).toHaveAttribute("aria-current", "page");
    await expect(admin.root).toHaveCSS("color-scheme", "dark");
  });

  test("no view scrolls sideways", async ({ admin, home }) => {
    const pages = await everyPage(home);
    await admin.open();
    for (const path of Object.values(pages)) {
      await admin.go(path);
      expect.soft(await admin.overflowing(), path).toEqual([]);
    }
  });
});
