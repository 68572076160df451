import { css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import type { Hass } from "../../core/hass";
import { strings } from "../../core/strings";
import { Part } from "../../core/view";
import { shared } from "../../ui/styles";
import { notice } from "../../ui/widgets";

interface Router extends HTMLElement {
  routerOptions?: { routes: Record<string, { load?(): Promise<unknown> } | undefined> };
}

const ACTION_SELECTOR = { action: {} };

const t = strings({
  loading: ["Loading Home Assistant’s editor…", "Der Editor von Home Assistant wird geladen …"],
  json: [
    "Actions as JSON, since Home Assistant’s editor did not load",
    "Aktionen als JSON, da der Editor von Home Assistant nicht geladen wurde",
  ],
  invalid: ["This is no JSON list.", "Das ist keine JSON-Liste."],
});

function routerAround(element: Element): Router | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest<Router>("partial-panel-resolver") ?? (host && routerAround(host));
}

/**
 * Home Assistant loads `ha-selector` only with a page that uses it, and offers no way to ask for it.
 * So this loads the code of its page for scripts, without showing that.
 */
async function loadSelector(element: Element, hass: Hass): Promise<boolean> {
  if (!customElements.get("ha-selector")) {
    await routerAround(element)?.routerOptions?.routes.config?.load?.();
    const settings: Router = document.createElement("ha-panel-config");
    await settings.routerOptions?.routes.script?.load?.();
  }
  await Promise.all([
    hass.loadFragmentTranslation("config"),
    hass.loadBackendTranslation("title"),
    hass.loadBackendTranslation("selector"),
  ]);
  return !!customElements.get("ha-selector");
}

/** Home Assistant's own action editor. It fires `rows` with each change. */
@customElement("eve-ha-editor")
export class HaEditor extends Part {
  @property({ attribute: false }) rows: readonly object[] = [];
  @state() private isThere?: boolean;

  override async firstUpdated(): Promise<void> {
    this.isThere = await loadSelector(this, this.app.hass).catch(() => false);
  }

  private tell(rows: object[]): void {
    this.dispatchEvent(new CustomEvent("rows", { detail: rows }));
  }

  private changed(event: CustomEvent<{ value: object[] }>): void {
    event.stopPropagation();
    this.tell(event.detail.value);
  }

  private typed(event: Event): void {
    const area = event.target as HTMLTextAreaElement;
    let rows: unknown;
    try {
      rows = JSON.parse(area.value);
    } catch {
      rows = undefined;
    }
    area.setCustomValidity(Array.isArray(rows) ? "" : t("invalid"));
    if (Array.isArray(rows)) this.tell(rows);
  }

  /** The form around it does not see into it. */
  reportValidity(): boolean {
    return this.renderRoot.querySelector("textarea")?.reportValidity() ?? true;
  }

  override render() {
    if (this.isThere === undefined) return notice(t("loading"));
    if (!this.isThere) {
      const text = JSON.stringify(this.rows, undefined, 2);
      return html`<label class="field">
        <span>${t("json")}</span>
        <textarea rows="10" .value=${text} @change=${this.typed}></textarea>
      </label>`;
    }
    return html`<ha-selector
      .hass=${this.app.hass}
      .narrow=${matchMedia("(max-width: 870px)").matches}
      .selector=${ACTION_SELECTOR}
      .value=${this.rows}
      @value-changed=${this.changed}
    ></ha-selector>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        width: 100%;
        min-width: 0;
      }
    `,
  ];
}
