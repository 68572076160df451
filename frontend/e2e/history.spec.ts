// What `script/demo --history` promises. The other specs add to it, so these are lower bounds.
import { expect, test } from "./fixtures";
import type { Json } from "./support/session";

test("the history has claims of every kind, scope and lifecycle", async ({ home }) => {
  const { kind, scope, lifecycle } = await home.command("statistics");
  expect([kind, scope, lifecycle].map((counts) => Object.keys(counts).length)).toEqual([6, 3, 4]);
});

test("a dream promoted what was overheard and asked about", async ({ home }) => {
  const { claims } = await home.action("recall", { query: "Noor football practice", limit: 1 });
  expect(claims[0].text).toBe("Noor has football practice on Wednesdays");
  const { items } = await home.command("events", { claim_id: claims[0].id, category: "claim" });
  expect(items.map((event: Json) => event.data.change)).toContain("promoted");
});

test("the past's LLM turns took seconds, on days that are past", async ({ home }) => {
  const { turns } = await home.action("search_archive", { query: "Okafor has it" });
  const { items } = await home.command("events", { turn_id: turns[0].turn_id, category: "turn" });
  expect(items[0].data.seconds).toBeGreaterThan(1);
  expect(Date.now() - Date.parse(items[0].at)).toBeGreaterThan(86_400_000);
});

test("the guest has a memory that the admin does not see", async ({ home }) => {
  const query = { query: "allergic to hazelnuts" };
  expect(JSON.stringify(await home.action("recall", query, "guest"))).toContain("hazelnuts");
  expect(JSON.stringify(await home.action("recall", query))).not.toContain("hazelnuts");
});
