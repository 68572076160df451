import type { Hass, Refusal } from "./hass";
import { strings } from "./strings";

/** What has changed in the backend. */
export type Topic = "claims" | "events" | "learning" | "jobs" | "dreams" | "health";

export interface Toast {
  text: string;
  action?: { label: string; run: () => unknown };
}

export interface Question {
  title: string;
  text?: string;
  confirm: string;
  destructive?: boolean;
}

/** What the shell shows on behalf of the views. */
export interface Shell {
  toast(toast: Toast): void;
  ask(question: Question): Promise<boolean>;
}

export const BASE = "/eve-assist";

const t = strings({
  offline: ["There is no connection to Home Assistant.", "Keine Verbindung zu Home Assistant."],
  unauthorized: ["This is for administrators.", "Das dürfen nur Administratoren."],
});

/** One entry of EVE, as one user sees it. */
export class App {
  private readonly listeners = new Set<(topics?: Topic[]) => void>();
  private readonly acting = new Set<string>();
  private unanswered = 0;

  constructor(
    public hass: Hass,
    readonly entryId: string,
    readonly shell: Shell,
  ) {}

  get isAdmin(): boolean {
    return this.hass.user.is_admin;
  }

  get isIdle(): boolean {
    return this.unanswered === 0;
  }

  /** Runs the websocket command `eve_assist/<command>`. Blank fields are left out. */
  async call<T>(command: string, fields: object = {}): Promise<T> {
    const given = Object.entries(fields).filter(([, value]) => (value ?? "") !== "");
    const type = `eve_assist/${command}`;
    const message = { ...Object.fromEntries(given), type, entry_id: this.entryId };
    this.unanswered++;
    try {
      return await this.hass.callWS<T>(message);
    } finally {
      this.unanswered--;
    }
  }

  /**
   * Runs a command that changes something. If it fails, says why and gives `undefined`.
   * While it is under way, the same command is not sent again, and gives `undefined` too.
   */
  async act<T>(command: string, fields: object = {}): Promise<T | undefined> {
    const deed = JSON.stringify([command, fields]);
    if (this.acting.has(deed)) return undefined;
    this.acting.add(deed);
    try {
      return await this.call<T>(command, fields);
    } catch (error) {
      this.shell.toast({ text: await this.explain(error) });
      return undefined;
    } finally {
      this.acting.delete(deed);
    }
  }

  /** Returns an error's message in the user's language. */
  async explain(error: unknown): Promise<string> {
    const refusal = (error ?? {}) as Refusal;
    if (refusal.code === "unauthorized") return t("unauthorized");
    const { translation_domain: domain, translation_key: key } = refusal;
    if (!domain || !key) return refusal.message ?? t("offline");
    const localize = await this.hass.loadBackendTranslation("exceptions", domain);
    const path = `component.${domain}.exceptions.${key}.message`;
    return localize(path, refusal.translation_placeholders) || (refusal.message ?? key);
  }

  /** Calls back when one of the topics changes. Returns what stops that. */
  listen(topics: readonly Topic[], changed: () => void): () => void {
    const listener = (now?: Topic[]) => {
      if (!now || now.some((topic) => topics.includes(topic))) changed();
    };
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Tells the listeners of a change. Without topics, anything may have changed. */
  announce(topics?: Topic[]): void {
    for (const listener of this.listeners) listener(topics);
  }
}

/** Returns the address of a view, such as `href("timeline", { claim_id })`. */
export function href(path: string, query: Record<string, string | null | undefined> = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return `${BASE}/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Goes to an address without loading the page anew, as a click on a link does. */
export function navigate(address: string, replace = false, state: object | null = null): void {
  if (replace) history.replaceState({ ...history.state, ...state }, "", address);
  else history.pushState(state, "", address);
  window.dispatchEvent(new CustomEvent("location-changed", { detail: { replace } }));
}
