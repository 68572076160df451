import { expect, PHONE, test } from "./fixtures";
import type { Saying } from "./support/home";

const LIGHT: Saying = { calls: [["HassTurnOn", { area: "Kitchen", domain: ["light"] }]] };
const ITSELF = "EVE would do this by itself";

test.use(PHONE);

test("Right makes a sentence EVE's, and can be taken back", async ({ admin, empty }) => {
  const { turn_id } = await empty.say("fiat lux", LIGHT);
  await admin.open(`turn/${turn_id}`, empty);
  const now = admin.view.getByRole("region", { name: "If it is said now" });
  await expect(now).toContainText("EVE would ask the LLM");
  await expect(admin.view.getByRole("link", { name: "Teach" })).toHaveAttribute("href", /fiat.lux/);
  await admin.view.getByRole("button", { name: "Right" }).dblclick({ delay: 100 });
  await expect(now).toContainText(ITSELF);
  expect(await admin.overflowing()).toEqual([]);
  expect((await empty.say("fiat lux")).handled_by).toBe("eve");

  await admin.page.waitForTimeout(600);
  await admin.view.getByRole("button", { name: "Take back" }).click();
  await expect(now).toContainText("EVE would ask the LLM");
  expect((await empty.say("fiat lux")).handled_by).toBe("llm");
});

test("a nickname is given on the turn's page", async ({ admin, empty }) => {
  const { turn_id, reason } = await empty.say("turn on the lights in the attic");
  expect(reason).toBe("unknown_place");
  await admin.open(`turn/${turn_id}`, empty);
  await admin.view.getByRole("button", { name: "Give a nickname" }).click();
  await expect(admin.view.getByLabel("Nickname")).toHaveValue("attic");
  await admin.view.getByLabel("For this room").selectOption("office");
  expect(await admin.overflowing()).toEqual([]);
  await admin.view.getByRole("button", { name: "Save the nickname" }).click();
  await expect(admin.view.getByText(ITSELF)).toBeVisible();
  expect((await empty.say("turn on the lights in the attic")).handled_by).toBe("eve");
});

test("a sentence that is tried offers its remedy too", async ({ admin, empty }) => {
  const actions = [{ action: "light.turn_on", target: { area_id: "kitchen" } }];
  const { id } = await empty.action("teach", { text: "fiat lux", actions });
  await empty.action("feedback", { id, verdict: "refute" });
  await admin.open("overview", empty);
  await admin.view.getByLabel("Sentence", { exact: true }).fill("fiat lux");
  await admin.view.getByRole("button", { name: "Try", exact: true }).click();
  await admin.view.getByRole("button", { name: "Take the verdict back" }).click();
  await expect(admin.view.getByText(ITSELF)).toBeVisible();
  expect((await empty.say("fiat lux")).handled_by).toBe("eve");
});

test("a plan is approved, and then EVE is allowed to act", async ({ admin, empty }) => {
  const { demo } = empty.sessions;
  const flows = "/api/config/config_entries/options/flow";
  const { flow_id } = await demo.http("POST", flows, { handler: empty.entryId });
  await demo.http("POST", `${flows}/${flow_id}`, { mode: "observe" });
  await empty.reload();
  const lock = Object.keys(await empty.devices()).find((id) => id.startsWith("lock."));
  const actions = [{ action: "lock.unlock", target: { entity_id: lock } }];
  await empty.action("teach", { text: "open sesame", actions });
  const { turn_id } = await empty.say("open sesame");
  await admin.open(`turn/${turn_id}`, empty);
  const before = await empty.devices();
  for (const name of ["Approve", "Let EVE act"]) {
    await admin.page.waitForTimeout(600);
    await admin.view.getByRole("button", { name }).click();
    await admin.root.getByRole("dialog").getByRole("button", { name }).click();
  }
  await expect(admin.view.getByText(ITSELF)).toBeVisible();
  expect(await empty.devices()).toEqual(before);
  expect((await empty.say("open sesame")).handled_by).toBe("eve");
  await demo.ws("call_service", { domain: "lock", service: "lock", target: { entity_id: lock } });
});
