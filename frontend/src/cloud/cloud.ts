import { PerspectiveCamera, Scene, Vector2, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { immerse } from "./immersion";
import { Model } from "./model";
import type { Picture } from "./picture";

const FIELD_OF_VIEW = 40;

/** Where the camera stands, and what it looks at. */
export interface Viewpoint {
  position: number[];
  target: number[];
}

/** The cloud on a canvas. It draws only when something has changed. */
export class Cloud {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.02, 50);
  private readonly model = new Model();
  private readonly scene = new Scene().add(this.model);
  private readonly controls: OrbitControls;
  private readonly observer = new ResizeObserver(() => this.resize());
  private ids: string[] = [];
  private chosen?: string;
  private frame?: number;
  private session?: XRSession;
  private closed = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    moved: (viewpoint: Viewpoint) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { minDistance: 0.2, maxDistance: 12, zoomToCursor: true });
    this.controls.enableDamping = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.controls.dampingFactor = 0.2;
    this.controls.addEventListener("change", () => {
      const { camera, controls } = this;
      if (this.ids.length)
        moved({ position: camera.position.toArray(), target: controls.target.toArray() });
      this.redraw();
    });
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.observer.observe(canvas);
    this.resize();
  }

  /** The first picture is seen from `start`, or else as a whole. */
  show(picture: Picture, start?: Viewpoint): void {
    const first = !this.ids.length;
    this.ids = picture.graph.ids;
    this.model.show(picture);
    if (first && start) this.lookFrom(start);
    else if (first) this.fit();
    this.choose(this.chosen);
  }

  /** Draws one claim larger. */
  choose(id?: string): void {
    this.chosen = id;
    this.model.points.material.chosen.value = this.ids.indexOf(id ?? "");
    this.redraw();
  }

  /** Returns the id of the claim under a pointer. */
  idAt({ offsetX, offsetY, pointerType }: PointerEvent): string | undefined {
    const [pixel, size] = [new Vector2(offsetX, offsetY), this.renderer.getSize(new Vector2())];
    const reach = pointerType === "mouse" ? 12 : 24;
    return this.ids[this.model.rowAt(pixel, size, this.camera, reach) ?? -1];
  }

  /** Returns the id of the claim after or before the chosen one. */
  idBeside(step: 1 | -1): string | undefined {
    const { rows } = this.model;
    const at = rows.findIndex((row) => this.ids[row] === this.chosen);
    return this.ids[rows.at(at < 0 ? Math.min(step, 0) : (at + step) % rows.length) ?? -1];
  }

  turn(left: number, up: number): void {
    this.controls.rotateLeft(left);
    this.controls.rotateUp(up);
  }

  zoom(factor: number): void {
    this.controls.dollyIn(1 / factor);
  }

  /** Brings all that passes the filters into view. */
  fit(): void {
    const { center, radius } = this.model.bounds();
    const spread = Math.tan((FIELD_OF_VIEW * Math.PI) / 360) * Math.min(this.camera.aspect, 1);
    this.controls.target.copy(center);
    this.camera.position.set(0, 0, Math.max(radius, 0.5) / spread).add(center);
    this.controls.update();
  }

  /** Shows the cloud in a headset, and returns when that is over. */
  async enter(session: XRSession): Promise<void> {
    // The session overwrites the lens of the camera that it is given.
    const eyes = this.camera.clone();
    this.session = session;
    try {
      await immerse(this.renderer, session, this.model, () => this.draw(eyes));
    } finally {
      this.leave();
      this.resize();
    }
  }

  /** Gives everything back to the GPU. The canvas is of no more use. */
  close(): void {
    this.closed = true;
    this.leave();
    this.observer.disconnect();
    this.controls.dispose();
    this.model.free();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private lookFrom({ position, target }: Viewpoint): void {
    this.controls.target.fromArray(target);
    this.camera.position.fromArray(position);
    this.controls.update();
  }

  private leave(): void {
    // It refuses if it has ended already.
    this.session?.end().catch(() => undefined);
    this.session = undefined;
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height || this.session) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.redraw();
  }

  private redraw(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.closed || this.session) return;
      // While the cloud still glides, this asks for the next frame.
      this.controls.update();
      this.draw(this.camera);
    });
  }

  private draw(camera: PerspectiveCamera): void {
    this.model.points.material.size.value = this.model.pointSize * this.renderer.getPixelRatio();
    this.renderer.render(this.scene, camera);
  }
}
