import { test as base, expect } from "@playwright/test";

import { Home } from "./support/home";
import { instance } from "./support/instance";
import { Panel } from "./support/panel";
import { Session } from "./support/session";

export { expect, Home, Panel };

/** For `test.use`. Home Assistant follows the browser's language and colour scheme. */
export const GERMAN = { locale: "de-DE" } as const;
export const DARK = { colorScheme: "dark" } as const;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true } as const;

interface Fixtures {
  /** The panel as Demo, who is an administrator. */
  admin: Panel;
  /** The panel as Guest, who is not. */
  guest: Panel;
  /** A second entry that has learned nothing. It is removed after the test. */
  empty: Home;
}

export const test = base.extend<Fixtures, { home: Home }>({
  home: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from it
    async ({}, use) => {
      const running = instance();
      const demo = await Session.open(running.url, running.users.demo);
      const guest = await Session.open(running.url, running.users.guest);
      await use(new Home(running, { demo, guest }));
      demo.close();
      guest.close();
    },
    { scope: "worker" },
  ],

  admin: async ({ context, home }, use) => {
    const panel = await Panel.signedIn(context, home, "demo");
    await use(panel);
    expect(panel.problems).toEqual([]);
  },

  guest: async ({ browser, home }, use) => {
    const context = await browser.newContext();
    const panel = await Panel.signedIn(context, home, "guest");
    await use(panel);
    const problems = [...panel.problems];
    await context.close();
    expect(problems).toEqual([]);
  },

  empty: async ({ home }, use) => {
    const empty = await home.addEntry();
    await use(empty);
    await empty.remove();
  },
});
