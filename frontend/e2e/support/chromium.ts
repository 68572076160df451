import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.EVE_CHROMIUM || onPath.find((path) => existsSync(path));
  if (!found) throw new Error("The tests need Chromium. Put it on PATH, or set EVE_CHROMIUM.");
  return found;
}

/** The system's Chromium, kept off the network. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // WebGL without a graphics card, for the Explorer.
      "--enable-unsafe-swiftshader",
    ],
  };
}
