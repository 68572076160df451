import { expect, test } from "./fixtures";
import type { Json } from "./support/session";

test("a phrase with a slot is taught and tried", async ({ admin, empty }) => {
  await admin.open("learning?tab=teach", empty);
  const { view } = admin;
  await view.getByLabel("When someone says").fill("jot down {item}");
  await view.getByLabel("Device or room").selectOption("todo.shopping_list");
  await view.getByLabel("List item").fill("{thing}");
  const submit = view.locator("form").getByRole("button", { name: "Teach" });
  await submit.click();
  await expect(view.getByRole("alert")).toContainText("uses the slot {thing}");
  await view.getByLabel("List item").fill("{item}");
  await submit.click();
  await expect(view.getByText("EVE has learned “jot down {item}”.")).toBeVisible();
  await expect(view.locator(".alert mark")).toHaveText(["{item}", "{item}"]);

  await view.getByLabel("When someone says").fill("tea for {duration}");
  await view.getByLabel("Device or room").selectOption("satellite");
  const step = view.getByRole("group", { name: "Step 1" });
  await step.getByRole("combobox").last().selectOption("intent.HassStartTimer");
  await view.getByLabel("Minutes").fill("{duration}");
  await submit.click();
  await expect(view.getByText("Start a timer: {duration}")).toBeVisible();

  await admin.go("learning?tab=phrases&q=jot");
  await view.getByRole("button", { name: "Try", exact: true }).click();
  await view.getByLabel("Sentence to try").fill("jot down olive oil");
  await view.getByRole("button", { name: "Check" }).click();
  await expect(view.getByText("EVE would do this by itself")).toBeVisible();
  await expect(
    view.getByRole("listitem").filter({ hasText: "Slot: List item" }).last(),
  ).toContainText("olive oil");
  await expect(view.getByText("Put on the list: Shopping list · “Olive oil”")).toBeVisible();
  await view.getByRole("link", { name: "Edit" }).click();
  await expect(view.getByLabel("When someone says")).toHaveValue("jot down {item}");
  await expect(view.getByLabel("List item")).toHaveValue("{item}");
});

test("the history has wordings, a question, a follow-up and an undo", async ({ home }) => {
  const stages: Record<string, string> = {
    "we are out of capers": "wording",
    "give me twelve minutes": "wording",
    "spin some Fleetwood Mac": "wording",
    "jot down stamps": "wording",
    "is the front door locked?": "built_in",
    "and in the bedroom too": "follow_up",
    undo: "undo",
  };
  for (const [text, stage] of Object.entries(stages)) {
    const { turns } = await home.action("search_archive", { query: text });
    const { turn_id } = turns.find((turn: Json) => turn.text === text);
    const { decision } = await home.command("turn", { turn_id });
    expect.soft(decision.stage, `${text}: ${decision.reason}`).toBe(stage);
  }
});
