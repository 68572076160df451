// `script/test-core VERSION --browser` runs it, in a home that has an LLM and no EVE.
// Each test goes on where the last one ended.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, type Locator, test } from "@playwright/test";

import { instance } from "./support/instance";
import { Screens } from "./support/screens";
import { type Json, Session } from "./support/session";

const STRINGS = join(
  import.meta.dirname,
  "../../custom_components/eve_assist/translations/en.json",
);
const { config, options, issues } = JSON.parse(readFileSync(STRINGS, "utf8"));
const EVE = "EVE Assist";
const LLM = "Scripted Stand In";
const FROM_THE_LLM = "Done, says the stand-in.";
const PLACEHOLDER = /\{(\w+)\}/g;

let screens: Screens;
/** Looks behind the screens, and raises the repairs whose causes a test cannot bring about. */
let backstage: Session;

test.describe.configure({ mode: "serial" });

test.beforeAll(async ({ browser }) => {
  const running = instance();
  backstage = await Session.open(running.url, running.users.demo);
  screens = new Screens(await browser.newPage({ reducedMotion: "reduce" }), running);
  await screens.signIn("/config/dashboard");
});

test.afterAll(async () => {
  backstage.close();
  await screens.page.close();
});

async function assistant(): Promise<[agent: string, prefersLocal: boolean]> {
  const pipeline = await backstage.ws("assist_pipeline/pipeline/get");
  return [pipeline.conversation_engine, pipeline.prefer_local_intents];
}

async function coffeeMachine(): Promise<string> {
  const states = await backstage.ws<Json[]>("get_states");
  return states.find((each) => each.entity_id === "switch.coffee_machine")?.state;
}

/** Says a sentence, and waits for the learning that follows the reply. */
async function say(text: string): Promise<string> {
  const reply = await screens.say(text);
  await backstage.ws("demo_home/skip", { seconds: 0 });
  return reply;
}

async function openOptions(): Promise<void> {
  const entry = await screens.entry(EVE);
  await entry.getByRole("button", { name: "Configure" }).click();
}

async function openSection(name: string): Promise<Locator> {
  const heading = screens.page.getByRole("heading", { name, exact: true });
  await screens.form.locator(heading).click();
  return screens.form.locator("ha-form-expandable").filter({ has: heading });
}

/** Takes Markdown and line breaks out of a text. */
function asShown(text: string): string {
  return text
    .replace(/\*\*|`/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

test("set-up suggests the LLM in use, and puts EVE into its assistant", async () => {
  await screens.addIntegration(EVE);
  await expect(screens.agent).toContainText(LLM);
  await expect(screens.form.getByRole("checkbox", { name: `House (${LLM})` })).toBeChecked();
  await screens.picture("set-up");
  await screens.submit();
  await expect(screens.form.getByText("EVE now answers in: House.")).toBeVisible();
  // A new name changes the agent's entity id.
  await screens.form.getByRole("textbox", { name: "Device name" }).fill("Jeeves");
  await screens.page.keyboard.press("Tab");
  await screens.picture("set-up-done");
  await screens.close(screens.form, /finish/i);
  await expect(screens.page).toHaveURL(/devices\/device/);
  await expect.poll(assistant).toEqual(["conversation.jeeves", true]);
});

test("what the LLM did twice in the chat dialog, EVE does the third time", async () => {
  for (let round = 0; round < 2; round++) {
    expect(await say("I need caffeine")).toBe(FROM_THE_LLM);
    await say("enough caffeine");
  }
  expect(await coffeeMachine()).toBe("off");
  expect(await say("I need caffeine")).not.toContain("stand-in");
  expect(await coffeeMachine()).toBe("on");
});

test("the options show every section, refuse a mistake and keep a change", async () => {
  const { form } = screens;
  await openOptions();
  await expect(form.getByRole("radio", { name: "Act", exact: true })).toBeChecked();
  await screens.picture("options");
  for (const { name, data } of Object.values<Json>(options.step.init.sections)) {
    const section = await openSection(name);
    for (const label of Object.values<string>(data)) await expect(section).toContainText(label);
  }
  const deadline = form.getByRole("spinbutton", { name: "Deadline for the LLM" });
  const zone = form.getByRole("textbox", { name: "Time zone of the schedule" });
  await expect(deadline).toHaveValue("90");
  await deadline.fill("45");
  await zone.fill("Europe/Atlantis");
  await screens.submit();
  await expect(form.getByText(options.error.bad_time_zone)).toBeVisible();
  await zone.fill("Europe/Berlin");
  await screens.picture("options-error");
  await screens.submit();
  await screens.close(form, "Finish");

  await openOptions();
  await openSection("LLM");
  await expect(deadline).toHaveValue("45");
  await openSection("Dreams");
  await expect(zone).toHaveValue("Europe/Berlin");
  await zone.clear();
  await screens.submit();
  await screens.close(form, "Finish");

  await openOptions();
  await openSection("Dreams");
  await expect(zone).toHaveValue("");
  await screens.close(form);
});

test("every repair can be read", async () => {
  test.slow();
  const repairs = Object.entries<Json>(issues);
  for (const [key, { title, description }] of repairs) {
    const names = [...`${title} ${description}`.matchAll(PLACEHOLDER)].map(([, name]) => name);
    const placeholders = Object.fromEntries(names.map((name) => [name, `(${key} ${name})`]));
    await backstage.ws("demo_home/raise_repair", { key, placeholders });
  }
  const { page } = screens;
  await page.goto(`${instance().url}/config/repairs`);
  const rows = page.locator("ha-config-repairs").getByRole("listitem").filter({ hasText: EVE });
  await expect(rows).toHaveCount(repairs.length, { timeout: 60_000 });

  const dialog = page.locator("dialog-repairs-issue");
  const read: string[] = [];
  for (const [index, row] of (await rows.all()).entries()) {
    const title = await row.locator("[slot=headline]").innerText();
    await row.click();
    const description = dialog.locator("ha-markdown-element");
    await expect(description).toHaveText(/\w/);
    read.push(asShown(`${title} ${await description.innerText()}`));
    await screens.picture(`repair-${index}`);
    await screens.close(dialog);
  }
  const written = repairs.map(([key, { title, description }]) =>
    asShown(`${title} ${description}`.replace(PLACEHOLDER, `(${key} $1)`)),
  );
  expect(read.sort()).toEqual(written.sort());
});

test("deleting EVE gives the assistant its LLM back", async () => {
  await screens.delete(await screens.entry(EVE));
  expect(await assistant()).toEqual(["conversation.scripted_stand_in", false]);
  expect(await screens.say("enough caffeine")).toBe(FROM_THE_LLM);
});

test("choosing another LLM asks for the assistants again", async () => {
  await screens.addIntegration(EVE);
  await screens.chooseAgent("Home Assistant");
  await screens.submit();
  await expect(screens.form.getByText(config.step.assistants.title)).toBeVisible();
  await expect(screens.form.getByRole("checkbox", { name: "House" })).not.toBeChecked();
  await screens.picture("set-up-assistants");
  await screens.submit();
  await expect(screens.form.getByText("No voice assistant uses this EVE yet.")).toBeVisible();
  await screens.close(screens.form, /finish/i);
  await expect(screens.page).toHaveURL(/devices\/device/);
  expect(await assistant()).toEqual(["conversation.scripted_stand_in", false]);
});

test("reconfiguring changes the LLM, and deleting that raises a repair", async () => {
  await screens.choose(await screens.entry(EVE), "Reconfigure");
  await expect(screens.agent).toContainText("Home Assistant");
  await screens.chooseAgent(LLM);
  await screens.picture("reconfigure");
  await screens.submit();
  await expect(screens.form.getByText(config.abort.reconfigure_successful)).toBeVisible();
  await screens.close(screens.form);

  await screens.openSettings("Devices & services", "llama.cpp");
  await screens.delete(screens.page.locator("ha-config-entry-row"));
  await screens.openSettings();
  await expect(screens.page.getByText(`The LLM behind ${EVE} was deleted`)).toBeVisible();
});

test("in a home without an LLM, both forms suggest Home Assistant's own agent", async () => {
  await screens.choose(await screens.entry(EVE), "Reconfigure");
  await expect(screens.agent).toContainText("Home Assistant");
  await screens.close(screens.form);

  await screens.addIntegration(EVE);
  await expect(screens.agent).toContainText("Home Assistant");
  await screens.picture("set-up-without-llm");
  await screens.submit();
  await expect(screens.form.getByRole("textbox", { name: "Device name" })).toHaveValue(`${EVE} 2`);
});
