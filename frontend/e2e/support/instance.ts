import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export type User = "demo" | "guest";

export interface Login {
  id: string;
  username: string;
  password: string;
}

/** What `script/demo --for-tests FILE` writes. */
export interface Instance {
  url: string;
  entry_id: string;
  users: Record<User, Login>;
  log: string;
}

const ROOT = join(import.meta.dirname, "../../..");
const START_MS = 600_000;

export function instance(): Instance {
  return JSON.parse(readFileSync(process.env.EVE_INSTANCE ?? "", "utf8"));
}

/** Starts Home Assistant, unless `EVE_INSTANCE` names a running one. Returns what stops it. */
export default async function start(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.EVE_INSTANCE) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "eve-panel-"));
  const file = (process.env.EVE_INSTANCE = join(folder, "instance.json"));
  const demo = spawn(join(ROOT, "script/demo"), ["--for-tests", file], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(demo, "exit");
  const stop = async () => {
    demo.kill();
    await ended;
    rmSync(folder, { recursive: true });
  };
  const deadline = Date.now() + START_MS;
  while (!existsSync(file)) {
    if (demo.exitCode !== null || demo.signalCode || Date.now() > deadline) {
      await stop();
      throw new Error("Home Assistant did not start.");
    }
    await sleep(200);
  }
  return stop;
}
