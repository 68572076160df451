import type { Instance, User } from "./instance";
import type { Json, Session } from "./session";

export type Room = "kitchen" | "bedroom" | "hallway" | "office" | "living_room";

/** What the LLM proposes to remember. All of it is optional: `{}` is the sentence as a fact. */
export interface Extract {
  quote?: string;
  kind?: "fact" | "preference" | "instruction";
  certain?: boolean;
  relation?: "same" | "corrects" | "refines" | "contradicts";
  /** The text of the claim that the relation points at. */
  known?: string;
}

export interface Saying {
  /** A user, or a room's satellite. The default is the kitchen's, whose turns are the household's. */
  by?: User | Room;
  language?: string;
  conversation_id?: string;
  /** The LLM's tool calls and reply, if it is asked. */
  calls?: [tool: string, args: object][];
  says?: string;
  /** What `extract()` will find. A text is the LLM's whole answer, and fails the batch. */
  extracts?: Extract[] | string;
}

/** The data of the event `eve_assist_decision`, and the reply. */
export interface Said extends Json {
  turn_id: string;
  conversation_id: string;
  handled_by: string;
  speech: string;
}

const ENTRIES = "/api/config/config_entries";

/** One entry of EVE and the home around it, for making a test's data and checking its effects. */
export class Home {
  constructor(
    readonly instance: Instance,
    readonly sessions: Record<User, Session>,
    readonly entryId = instance.entry_id,
  ) {}

  /** Runs the websocket command `eve_assist/<name>`. */
  command<T = Json>(name: string, fields: object = {}, as: User = "demo"): Promise<T> {
    return this.sessions[as].ws<T>(`eve_assist/${name}`, { entry_id: this.entryId, ...fields });
  }

  /** Calls the action `eve_assist.<name>`, and returns its response. */
  async action<T = Json>(name: string, data: object = {}, as: User = "demo"): Promise<T> {
    const service_data = { config_entry_id: this.entryId, ...data };
    const call = { domain: "eve_assist", service: name, service_data, return_response: true };
    return (await this.sessions[as].ws("call_service", call)).response;
  }

  /** Says a sentence, and waits until EVE has learned from it. */
  say(text: string, { by = "kitchen", ...rest }: Saying = {}): Promise<Said> {
    const speaker =
      by === "demo" || by === "guest" ? { user_id: this.instance.users[by].id } : { area_id: by };
    const fields = { entry_id: this.entryId, text, ...speaker, ...rest };
    return this.sessions.demo.ws<Said>("demo_home/say", fields);
  }

  /** Runs the timers of the next seconds, and waits for their work. The clock stays. */
  async skip(seconds: number): Promise<void> {
    await this.sessions.demo.ws("demo_home/skip", { seconds });
  }

  /** Lets the quiet pass after which EVE asks the LLM for memories. */
  extract(): Promise<void> {
    return this.skip(130);
  }

  /** Returns each device's state and when it last changed, to show that none has moved. */
  async devices(): Promise<Record<string, string>> {
    const states = await this.sessions.demo.ws<Json[]>("get_states");
    const devices = states.filter((each) =>
      /^(light|cover|lock|switch.coffee)/.test(each.entity_id),
    );
    return Object.fromEntries(devices.map((d) => [d.entity_id, `${d.state} ${d.last_updated}`]));
  }

  async reload(): Promise<void> {
    await this.sessions.demo.http("POST", `${ENTRIES}/entry/${this.entryId}/reload`);
    await this.skip(0);
  }

  /** Sets up one more entry, which has learned nothing. */
  async addEntry(): Promise<Home> {
    const admin = this.sessions.demo;
    const { flow_id } = await admin.http("POST", `${ENTRIES}/flow`, { handler: "eve_assist" });
    const answer = { llm_agent: "conversation.scripted_llm" };
    const { entry_id } = (await admin.http("POST", `${ENTRIES}/flow/${flow_id}`, answer)).result;
    await admin.ws("config_entries/update", { entry_id, title: "Empty" });
    await this.skip(0);
    return new Home(this.instance, this.sessions, entry_id);
  }

  async remove(): Promise<void> {
    await this.sessions.demo.http("DELETE", `${ENTRIES}/entry/${this.entryId}`);
  }
}
