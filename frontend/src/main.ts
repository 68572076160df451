import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { html as staticHtml } from "lit/static-html.js";

import { App, BASE, href, type Shell, type Topic } from "./core/app";
import { chooseEntry, chosenEntry } from "./core/chosen-entry";
import { ignoreDoubleClicks } from "./core/double-click";
import { type Hass, isDark } from "./core/hass";
import { PlaceKeeper } from "./core/place";
import { setLanguage, strings } from "./core/strings";
import { ROUTES, tabName } from "./routes";
import { shellStyles } from "./shell-styles";
import "./ui/overlays";
import { shared } from "./ui/styles";
import { icon, notice } from "./ui/widgets";

interface Entry {
  entry_id: string;
  title: string;
}

/** The first message has the entries, as does one after any of them was loaded or unloaded. */
type News = { entries: Entry[] } | { entry_id: string; topics: Topic[] };

const t = strings({
  entry: ["Agent", "Agent"],
  views: ["Views", "Ansichten"],
  notRunning: ["EVE Assist is not running.", "EVE Assist läuft gerade nicht."],
});

/** The panel: a header with tabs, and the view that the address names. */
@customElement("eve-brainwatch")
export class Brainwatch extends LitElement {
  @property({ attribute: false }) hass!: Hass;
  @property({ type: Boolean }) narrow = false;
  @state() private entries?: Entry[];
  @state() private chosen = chosenEntry();
  @state() private app?: App;
  @query("eve-overlays") private overlays!: Shell;
  private subscription?: Promise<() => unknown>;
  private language = "";

  constructor() {
    super();
    new PlaceKeeper(this, () => this.app);
    ignoreDoubleClicks(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // It has ended anyway if the connection is gone.
    this.subscription?.then((stop) => stop()).catch(() => undefined);
    this.subscription = undefined;
  }

  private async subscribe(): Promise<() => unknown> {
    await this.hass.loadBackendTranslation("services");
    return this.hass.connection.subscribeMessage((news: News) => this.hear(news), {
      type: "eve_assist/subscribe",
    });
  }

  private hear(news: News): void {
    if ("entries" in news) {
      this.entries = news.entries;
      if (news.entries.some(({ entry_id }) => entry_id === this.app?.entryId)) this.app?.announce();
    } else if (news.entry_id === this.app?.entryId) {
      this.app.announce(news.topics);
    }
  }

  override willUpdate(changed: PropertyValues): void {
    if (this.isConnected) this.subscription ??= this.subscribe();
    if (changed.has("hass")) this.style.colorScheme = isDark(this.hass) ? "dark" : "light";
    const entry = this.entries?.find((each) => each.entry_id === this.chosen) ?? this.entries?.[0];
    const shell: Shell = {
      toast: (toast) => this.overlays.toast(toast),
      ask: (question) => this.overlays.ask(question),
    };
    if (entry?.entry_id !== this.app?.entryId || this.language !== this.hass.language) {
      setLanguage((this.language = this.hass.language));
      this.app = entry && new App(this.hass, entry.entry_id, shell);
    }
    if (this.app) this.app.hass = this.hass;
  }

  private entryPicker() {
    const choose = (event: Event) => {
      this.chosen = (event.target as HTMLSelectElement).value;
      chooseEntry(this.chosen);
    };
    if (!this.entries?.[1]) return nothing;
    return html`<select aria-label=${t("entry")} @change=${choose}>
      ${this.entries.map(
        ({ entry_id, title }) =>
          html`<option value=${entry_id} .selected=${entry_id === this.app?.entryId}>
            ${title}
          </option>`,
      )}
    </select>`;
  }

  override render() {
    const routes = [...ROUTES].filter(([, route]) => this.hass.user.is_admin || !route.forAdmins);
    const [asked, item = ""] = location.pathname.slice(BASE.length + 1).split("/");
    const [name, route] = routes.find(([name]) => name === asked) ?? routes[0] ?? [];
    const view = route && staticHtml`<${route.tag} .app=${this.app} .item=${item} .search=${location.search}></${route.tag}>`; // prettier-ignore
    return html`<header>
        <ha-menu-button .hass=${this.hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>Brainwatch</h1>
        <nav aria-label=${t("views")}>
          ${routes.map(([tab, each]) =>
            each.icon
              ? html`<a
                  href=${href(tab)}
                  aria-current=${tab === (route?.under ?? name) ? "page" : "false"}
                >
                  ${icon(each.icon)}${tabName.or(tab)}
                </a>`
              : nothing,
          )}
        </nav>
        ${this.entryPicker()}
      </header>
      <main>${this.app ? keyed(this.app, view) : this.entries && notice(t("notRunning"))}</main>
      <eve-overlays></eve-overlays>`;
  }

  static override styles = [shared, shellStyles];
}
