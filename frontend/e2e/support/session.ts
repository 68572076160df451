import { once } from "node:events";

import WebSocket from "ws";

import type { Login } from "./instance";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a test reads what it expects
export type Json = Record<string, any>;

async function send(url: string, init: RequestInit): Promise<Json> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** Signs in as the login page does. Returns what the frontend keeps in `localStorage`. */
async function signIn(url: string, { username, password }: Login): Promise<Json> {
  const client_id = `${url}/`;
  const post = (path: string, body: object) =>
    send(`${url}/auth/${path}`, { method: "POST", body: JSON.stringify({ client_id, ...body }) });
  const handler = ["homeassistant", null];
  const { flow_id } = await post("login_flow", { handler, redirect_uri: client_id });
  const { result: code } = await post(`login_flow/${flow_id}`, { username, password });
  const body = new URLSearchParams({ client_id, code, grant_type: "authorization_code" });
  const tokens = await send(`${url}/auth/token`, { method: "POST", body });
  const expires = Date.now() + tokens.expires_in * 1000;
  return { ...tokens, hassUrl: url, clientId: client_id, expires };
}

/** One user's connection to Home Assistant, outside the browser. */
export class Session {
  private lastId = 0;
  private readonly waiting = new Map<number, (answer: Json) => void>();

  private constructor(
    readonly tokens: Json,
    private readonly socket: WebSocket,
  ) {
    socket.on("message", (data) => {
      const answer = JSON.parse(String(data));
      if (answer.type === "result") this.waiting.get(answer.id)?.(answer);
    });
  }

  static async open(url: string, login: Login): Promise<Session> {
    const tokens = await signIn(url, login);
    const socket = new WebSocket(`${url.replace("http", "ws")}/api/websocket`);
    await once(socket, "message");
    socket.send(JSON.stringify({ type: "auth", access_token: tokens.access_token }));
    await once(socket, "message");
    return new Session(tokens, socket);
  }

  /** Runs any websocket command. A refusal is thrown, with its `code`. */
  async ws<T = Json>(type: string, fields: object = {}): Promise<T> {
    const id = ++this.lastId;
    const answered = new Promise<Json>((resolve) => this.waiting.set(id, resolve));
    this.socket.send(JSON.stringify({ ...fields, id, type }));
    const { success, result, error } = await answered;
    this.waiting.delete(id);
    if (!success) throw Object.assign(new Error(`${type}: ${error.message}`), { code: error.code });
    return result;
  }

  async http(method: string, path: string, body?: object): Promise<Json> {
    const { hassUrl, clientId: client_id, refresh_token } = this.tokens;
    // A run may take longer than an access token lasts.
    const grant = new URLSearchParams({ client_id, refresh_token, grant_type: "refresh_token" });
    const { access_token } = await send(`${hassUrl}/auth/token`, { method: "POST", body: grant });
    const headers = { Authorization: `Bearer ${access_token}` };
    return send(hassUrl + path, { method, headers, body: JSON.stringify(body) });
  }

  close(): void {
    this.socket.close();
  }
}
