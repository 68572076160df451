import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";

import type { Home } from "./home";
import type { User } from "./instance";

const LOOPBACK = /^(data:|blob:|(http|ws):\/\/127\.0\.0\.1[:/])/;

/** Brainwatch in one user's browser. */
export class Panel {
  /** The whole panel, without Home Assistant's sidebar. */
  readonly root: Locator;
  /** The view below the tabs. */
  readonly view: Locator;
  /** Errors, and requests that left this machine. A test fails unless it ends with none. */
  readonly problems: string[] = [];
  private requests = 0;
  private lastTraffic = 0;

  private constructor(
    readonly page: Page,
    private readonly home: Home,
  ) {
    this.root = page.locator("eve-brainwatch");
    this.view = this.root.locator("main").first();
    page.on("pageerror", (error) => this.problems.push(error.stack || String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") {
        this.problems.push(`${message.text()} (${message.location().url})`);
      }
    });
    page.context().on("request", (request) => this.checkAddress(request.url()));
    page.on("websocket", (socket) => {
      this.checkAddress(socket.url());
      const unanswered = new Set<number>();
      const note = () => ([this.requests, this.lastTraffic] = [unanswered.size, Date.now()]);
      socket.on("framesent", ({ payload }) => {
        const { id, type } = JSON.parse(String(payload));
        if (type.startsWith("eve_assist/") && unanswered.add(id)) note();
      });
      socket.on("framereceived", ({ payload }) => {
        for (const { id } of [JSON.parse(String(payload))].flat()) {
          if (unanswered.delete(id)) note();
        }
      });
    });
  }

  static async signedIn(context: BrowserContext, home: Home, user: User): Promise<Panel> {
    const tokens = JSON.stringify(home.sessions[user].tokens);
    await context.addInitScript((value) => {
      if (location.protocol === "http:") localStorage.setItem("hassTokens", value);
      // Playwright would report a refused command as a bare "Object".
      addEventListener("unhandledrejection", ({ reason }) => {
        if (!(reason instanceof Error)) console.error(`Unhandled: ${JSON.stringify(reason)}`);
      });
    }, tokens);
    return new Panel(await context.newPage(), home);
  }

  private checkAddress(url: string): void {
    if (!LOOPBACK.test(url)) this.problems.push(`A request left this machine: ${url}`);
  }

  /** Loads an address such as `timeline?station=found`, for the main entry or another. */
  async open(path = "", entry?: Home): Promise<void> {
    await this.page.goto(`${this.home.instance.url}/eve-assist/${path}`);
    await this.view.locator("> *").first().waitFor({ state: "attached", timeout: 60_000 });
    await this.page.locator("#ha-launch-screen").waitFor({ state: "detached" });
    const picker = this.root.locator("header > select").first();
    if (entry || (await picker.count())) await picker.selectOption((entry ?? this.home).entryId);
    await this.settled();
  }

  /** Goes to another address without loading the page anew, which is much quicker. */
  async go(path: string): Promise<void> {
    await this.page.evaluate((address) => {
      history.pushState(null, "", address);
      dispatchEvent(new CustomEvent("location-changed"));
    }, `/eve-assist/${path}`);
    await this.settled();
  }

  /** Waits until the panel's commands are answered and it sends no more. */
  async settled(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const quiet = () => !this.requests && Date.now() - this.lastTraffic > 200;
    await expect.poll(quiet, { intervals: [50], message: "The panel keeps asking" }).toBe(true);
  }

  tab(name: string): Locator {
    return this.root.getByRole("navigation").first().getByRole("link", { name, exact: true });
  }

  /** Returns the elements of the view that reach beyond the window or scroll sideways. */
  overflowing(): Promise<string[]> {
    return this.view.evaluate((main) => {
      const within = (element: Element): Element[] => [
        element,
        ...[...element.children, ...(element.shadowRoot?.children ?? [])].flatMap(within),
      ];
      const host = (main.getRootNode() as ShadowRoot).host;
      const scrolls = (element: Element) =>
        element.scrollWidth > element.clientWidth + 1 &&
        ([document.documentElement, host, main].includes(element) ||
          /auto|scroll/.test(getComputedStyle(element).overflowX));
      const mayScroll = "input, textarea, select";
      return [document.documentElement, host, ...within(main)]
        .filter((element) => scrolls(element) && !element.matches(mayScroll))
        .map((element) => [element.localName, ...element.classList].join("."));
    });
  }

  /** Saves a picture of the whole view, however long it is, up to `tallest` pixels. */
  async screenshot(path: string, tallest = 2400): Promise<void> {
    const size = this.page.viewportSize() ?? { width: 1280, height: 800 };
    const hidden = await this.view.evaluate((main) => {
      const host = (main.getRootNode() as ShadowRoot).host;
      const scrollers = [document.documentElement, host, main];
      return Math.max(...scrollers.map((each) => each.scrollHeight - each.clientHeight));
    });
    await this.page.setViewportSize({ ...size, height: Math.min(size.height + hidden, tallest) });
    await this.settled();
    await this.page.screenshot({ path, animations: "disabled" });
    await this.page.setViewportSize(size);
  }
}
