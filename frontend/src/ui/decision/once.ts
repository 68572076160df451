import type { App } from "../../core/app";

const DOUBLE_TAP_MS = 600;

let busyUntil = 0;

/**
 * Makes a change and has the page fetched anew. A second tap is dropped, on whichever button:
 * the one that takes the change back may by then lie under the finger.
 */
export async function once(app: App, change: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  if (start < busyUntil) return;
  busyUntil = Infinity;
  try {
    await change();
  } finally {
    busyUntil = start + DOUBLE_TAP_MS;
  }
  app.announce(["learning"]);
}
