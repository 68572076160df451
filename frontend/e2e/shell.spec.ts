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

test("the chosen entry survives a reload, and a removed one gives way", async ({ admin, home }) => {
  const second = await home.addEntry();
  try {
    await admin.open("dreams", second);
    await admin.page.reload();
    await expect(admin.view).toContainText("EVE has not dreamt yet.", { timeout: 60_000 });
    await expect(admin.root.getByRole("combobox", { name: "Agent" })).toHaveValue(second.entryId);
  } finally {
    await second.remove();
  }
  await admin.page.reload();
  await expect(admin.view.getByRole("group").first()).toBeVisible({ timeout: 60_000 });
  await expect(admin.view).toContainText("Nightly dream");
});

test.describe("going back on a phone", () => {
  test.use(PHONE);

  for (const [path, target] of [
    ["explorer?view=list&lifecycle=active", "claim"],
    ["timeline?category=turn", "turn"],
  ] as const) {
    test(`${path} is as it was left`, async ({ admin, home }) => {
      const { page, view } = admin;
      await admin.open(path);
      await view.getByRole("button", { name: "Show more" }).click();
      await admin.settled();
      const address = await view.locator(`a[href*="/${target}/"]`).nth(40).getAttribute("href");
      const link = view.locator(`a[href="${address}"]`);
      const top = async () => Math.round((await link.boundingBox())?.y ?? NaN);
      await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const before = await top();
      for (const back of [() => page.goBack(), () => view.locator("a.back").click()]) {
        await link.click();
        await expect(view.locator("a.back")).toBeInViewport();
        await home.say("what rhymes with back?");
        await back();
        await expect(link).toBeFocused();
        expect(Math.abs((await top()) - before)).toBeLessThan(3);
        expect(page.url()).toContain(path);
      }
    });
  }

  test("the search and the filters outlast Back and a reload", async ({ admin, home }) => {
    const { page, view } = admin;
    await home.action("remember", { text: "The theremin stands in the cellar" });
    await admin.open("explorer");
    await view.getByLabel("Kind").selectOption("fact");
    await view.getByRole("searchbox").fill("theremin");
    await expect(page).toHaveURL(/theremin/);
    await view.getByRole("link", { name: /theremin/ }).click();
    await view.locator("a.back").click();
    await page.reload();
    await expect(view.getByRole("searchbox")).toHaveValue("theremin", { timeout: 60_000 });
    await expect(view.getByLabel("Kind")).toHaveValue("fact");
  });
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
