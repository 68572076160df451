import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import { html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import type { Cloud, Picture, Viewpoint } from "../../cloud";
import { href, navigate } from "../../core/app";
import { Live, type Page } from "../../core/live";
import { keep, kept } from "../../core/place";
import { Part } from "../../core/view";
import { icon } from "../../ui/widgets";
import { type Claim, summary } from "./claim";
import { stageStyles } from "./stage-styles";
import { t } from "./texts";

const MODES = ["immersive-vr", "immersive-ar"] as const;
const [TURN, ZOOM, MOST_TAP_PIXELS] = [Math.PI / 16, 1.25, 6];

type Mode = (typeof MODES)[number];

/** Loads the 3D code and takes the user's input to it. Sends `no-cloud` if it cannot draw. */
@customElement("eve-cloud-stage")
export class Stage extends Part {
  @property({ attribute: false }) picture!: Picture;
  @state() private canvas?: HTMLCanvasElement;
  @state() private cloud?: Cloud;
  @state() private chosen?: string;
  @state() private modes: Mode[] = [];
  private pressed?: PointerEvent;
  // The cloud comes without texts.
  private readonly found = new Live<Page<Claim>>(this, "claims", ["claims"], () =>
    this.chosen ? { query: this.chosen } : undefined,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.start().catch(() => this.dispatchEvent(new Event("no-cloud", { composed: true })));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cloud?.close();
    this.cloud = this.canvas = undefined;
  }

  private async start(): Promise<void> {
    const canvas = (this.canvas = document.createElement("canvas"));
    const context = canvas.getContext("webgl2", { antialias: true, depth: false });
    if (!context) throw new Error("No WebGL");
    const url = new URL("cloud.js", import.meta.url).href;
    const code = (await import(url)) as { Cloud: typeof Cloud };
    await this.updateComplete;
    if (this.canvas !== canvas) return context.getExtension("WEBGL_lose_context")?.loseContext();
    const name = this.viewpointName;
    this.cloud = new code.Cloud(canvas, context, (viewpoint) => keep(name, viewpoint));
    const supported = await Promise.all(
      MODES.map(async (mode) => navigator.xr?.isSessionSupported(mode).catch(() => false)),
    );
    this.modes = MODES.filter((_, at) => supported[at]);
  }

  /** Another entry has another cloud. */
  private get viewpointName(): string {
    return `viewpoint ${this.app.entryId}`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("picture") || changed.has("cloud")) {
      this.cloud?.show(this.picture, kept<Viewpoint>(this.viewpointName));
    }
    if (changed.has("chosen")) this.cloud?.choose(this.chosen);
  }

  private async immerse(mode: Mode): Promise<void> {
    try {
      const session = await navigator.xr?.requestSession(mode);
      if (session) await (this.cloud?.enter(session) ?? session.end());
    } catch {
      this.app.shell.toast({ text: t("noSession") });
    }
  }

  private open(): void {
    if (this.chosen) navigate(href(`claim/${this.chosen}`));
  }

  private hover(event: PointerEvent): void {
    if (event.pointerType === "mouse" && !event.buttons) this.chosen = this.cloud?.idAt(event);
  }

  /** A click opens a claim. A finger has not seen its text yet, so a tap shows that first. */
  private release(event: PointerEvent): void {
    const { pressed } = this;
    if (!pressed || !pressed.isPrimary || event.button) return;
    if (Math.hypot(event.x - pressed.x, event.y - pressed.y) > MOST_TAP_PIXELS) return;
    this.chosen = this.cloud?.idAt(event);
    if (event.pointerType === "mouse") this.open();
  }

  private press(event: KeyboardEvent): void {
    const { cloud } = this;
    if (!cloud || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = {
      arrowleft: () => cloud.turn(-TURN, 0),
      arrowright: () => cloud.turn(TURN, 0),
      arrowup: () => cloud.turn(0, -TURN),
      arrowdown: () => cloud.turn(0, TURN),
      "+": () => cloud.zoom(ZOOM),
      "=": () => cloud.zoom(ZOOM),
      "-": () => cloud.zoom(1 / ZOOM),
      home: () => cloud.fit(),
      n: () => (this.chosen = cloud.idBeside(1)),
      p: () => (this.chosen = cloud.idBeside(-1)),
      escape: () => (this.chosen = undefined),
      enter: () => this.open(),
    }[event.key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  }

  private card(claim?: Claim) {
    if (!claim) return nothing;
    return html`<a class="card" href=${href(`claim/${claim.id}`)}>
      <span class="text words">${claim.text}</span>
      <small class="row">${summary(this.app.hass, claim)}</small>
    </a>`;
  }

  override render() {
    const tool = (label: string, path: string, run: () => void) =>
      html`<button class="tool" data-repeats aria-label=${label} title=${label} @click=${run}>
        ${icon(path)}
      </button>`;
    return html`<div
        class="scene ${this.chosen ? "pointing" : ""}"
        role="application"
        tabindex="0"
        aria-label=${t("stage")}
        aria-description=${t("help")}
        aria-busy=${!this.cloud}
        @pointerdown=${(event: PointerEvent) => (this.pressed = event)}
        @pointermove=${this.hover}
        @pointerup=${this.release}
        @keydown=${this.press}
      >
        ${this.canvas}
      </div>
      <div class="tools row">
        ${this.modes.map(
          (mode) => html`<button @click=${() => this.immerse(mode)}>${t(mode)}</button>`,
        )}
        ${tool(t("zoomIn"), mdiPlus, () => this.cloud?.zoom(ZOOM))}
        ${tool(t("zoomOut"), mdiMinus, () => this.cloud?.zoom(1 / ZOOM))}
        ${tool(t("fit"), mdiFitToScreenOutline, () => this.cloud?.fit())}
      </div>
      <div role="status">${this.card(this.found.value?.items[0])}</div>`;
  }

  static override styles = stageStyles;
}
