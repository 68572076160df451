import { join } from "node:path";

import { expect, type Locator, type Page } from "@playwright/test";

import type { Instance } from "./instance";

/** Home Assistant's own pages and dialogs, as its owner uses them. */
export class Screens {
  /** The dialog of set-up, reconfiguration and options. */
  readonly form: Locator;

  constructor(
    readonly page: Page,
    private readonly instance: Instance,
  ) {
    this.form = page.locator("dialog-data-entry-flow");
    // They explain a form that is not drawn, but fail nothing: Home Assistant has some of its own.
    page.on("pageerror", (error) => console.warn(`The page threw: ${error.message}`));
  }

  async signIn(path: string): Promise<void> {
    // The demo is offline, so it has no icons of other brands.
    await this.page.route(/\/api\/brands\/(?!integration\/eve_assist)/, (route) =>
      route.fulfill({ status: 204 }),
    );
    await this.page.goto(this.instance.url + path);
    const { username, password } = this.instance.users.demo;
    await this.page.locator("input[name=username]").fill(username, { timeout: 60_000 });
    await this.page.locator("input[name=password]").fill(password);
    await this.page.keyboard.press("Enter");
    await this.page.getByRole("link", { name: "Settings" }).waitFor({ timeout: 60_000 });
  }

  /** Follows links from the sidebar's Settings on. */
  async openSettings(...links: (string | RegExp)[]): Promise<void> {
    await this.page.locator("ha-sidebar").getByRole("link", { name: "Settings" }).click();
    for (const name of links) {
      await this.page.locator("ha-panel-config").getByRole("link", { name }).click();
    }
  }

  async addIntegration(name: string): Promise<void> {
    await this.openSettings("Devices & services");
    await this.page.getByRole("button", { name: "Add integration" }).click();
    const brands = this.page.locator("dialog-add-integration");
    await brands.getByRole("textbox").fill(name);
    await brands.getByText(name, { exact: true }).first().click();
  }

  /** Opens an integration's page, and returns the row of one entry. */
  async entry(integration: string, title = integration): Promise<Locator> {
    await this.openSettings("Devices & services", integration);
    const named = this.page.getByText(title, { exact: true });
    return this.page.locator("ha-config-entry-row").filter({ has: named });
  }

  async choose(entry: Locator, item: string): Promise<void> {
    await entry.getByRole("button", { name: "Menu" }).first().click();
    await entry.getByRole("menuitem", { name: item, exact: true }).click();
  }

  async delete(entry: Locator): Promise<void> {
    await this.choose(entry, "Delete");
    await this.page.locator("dialog-box").getByRole("button", { name: "Delete" }).click();
    await expect(entry).toBeHidden();
  }

  get agent(): Locator {
    return this.form.locator("ha-conversation-agent-picker ha-picker-field");
  }

  async chooseAgent(name: string): Promise<void> {
    await this.agent.click();
    await this.form.getByRole("menuitem", { name, exact: true }).click();
    await expect(this.agent).toContainText(name);
  }

  async submit(): Promise<void> {
    await this.form.getByRole("button", { name: "Submit" }).click();
  }

  /** Presses the button that ends a dialog, and waits until that is gone. */
  async close(dialog: Locator, name: string | RegExp = "Close"): Promise<void> {
    await dialog.getByRole("button", { name }).last().click();
    await expect(dialog.getByRole("dialog")).toHaveCount(0);
  }

  /** Types a sentence into a new conversation of the chat dialog, and returns the reply. */
  async say(text: string): Promise<string> {
    const chat = this.page.locator("ha-voice-command-dialog");
    await this.page.keyboard.press("a");
    await chat.getByRole("textbox").fill(text);
    await this.page.keyboard.press("Enter");
    const replies = chat.locator(".message.hass");
    await expect(replies).toHaveCount(2);
    await expect(replies.last()).toHaveText(/[.!]\s*$/);
    const reply = await replies.last().locator("ha-markdown-element").last().innerText();
    await this.picture("chat");
    await this.close(chat);
    return reply.trim();
  }

  /** Saves the window, if `EVE_SCREENSHOTS` names a folder. */
  async picture(name: string): Promise<void> {
    const folder = process.env.EVE_SCREENSHOTS;
    if (!folder) return;
    await this.page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
  }
}
