import type { Home } from "./home";

/** Returns the address of every view, with a turn and a claim that have something to show. */
export async function everyPage(home: Home): Promise<Record<string, string>> {
  const { claims } = await home.action("recall", { query: "spare key", limit: 1 });
  const { turn_id } = await home.say("flip the kitchen photons on", {
    calls: [["HassTurnOn", { area: "Kitchen", domain: ["light"] }]],
  });
  return {
    overview: "overview",
    learning: "learning",
    approvals: "learning?tab=approvals",
    phrases: "learning?tab=phrases",
    teach: "learning?tab=teach",
    explorer: "explorer",
    claim: `claim/${claims[0].id}`,
    timeline: "timeline",
    turn: `turn/${turn_id}`,
    dreams: "dreams",
    statistics: "statistics",
  };
}
