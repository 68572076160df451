import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  Points,
  Sphere,
  type Vector2,
  Vector3,
} from "three";

import { layout } from "./layout";
import { PointMaterial } from "./material";
import type { Graph, Picture } from "./picture";

const [FAINT, UNMATCHED] = [0.35, 0.12];

/** Every point in one object, and every line in another. */
export class Model extends Group {
  readonly points = new Points(new BufferGeometry(), new PointMaterial());
  /** The rows that pass the filters and the search. */
  rows: number[] = [];
  private readonly lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ transparent: true, depthTest: false }),
  );
  private graph?: Graph;
  private positions: Float32Array = new Float32Array();

  constructor() {
    super();
    this.points.renderOrder = 1;
    this.add(this.lines, this.points);
  }

  show({ graph, looks, matches, lineColour }: Picture): void {
    const { ids, group_of: groups, relations } = graph;
    const lookOf = (row: number) => looks[groups[row] ?? 0];
    if (graph !== this.graph) this.positions = layout(graph, (row) => lookOf(row)?.shape ?? 0);
    this.graph = graph;

    const colours = looks.map(({ colour }) => new Color(colour).toArray());
    const [tints, forms] = [new Float32Array(ids.length * 4), new Float32Array(ids.length * 4)];
    const drawn: number[] = [];
    this.rows = [];
    for (const [row, id] of ids.entries()) {
      const look = lookOf(row);
      if (!look || look.hidden) continue;
      const matched = matches?.has(id) ?? true;
      const scale = (look.ringed ? 1.8 : 1) * (matches && matched ? 1.5 : 1);
      tints.set(colours[groups[row] ?? 0] ?? [], row * 4);
      tints[row * 4 + 3] = !matched ? UNMATCHED : look.faint ? FAINT : 1;
      forms.set([look.shape, +look.hollow, +look.ringed, scale], row * 4);
      drawn.push(row);
      if (matched) this.rows.push(row);
    }

    this.freeGeometry();
    const position = new BufferAttribute(this.positions, 3);
    this.points.geometry = new BufferGeometry()
      .setIndex(drawn)
      .setAttribute("position", position)
      .setAttribute("tint", new BufferAttribute(tints, 4))
      .setAttribute("form", new BufferAttribute(forms, 4));
    this.lines.geometry = new BufferGeometry()
      .setIndex(relations.filter((ends) => ends.every((row) => !lookOf(row)?.hidden)).flat())
      .setAttribute("position", position);
    this.lines.material.color.set(lineColour);
    this.lines.material.opacity = matches ? UNMATCHED : FAINT;
  }

  /** In CSS pixels: the more points, the smaller. */
  get pointSize(): number {
    return Math.max(5, 21 - 4 * Math.log10((this.points.geometry.index?.count ?? 0) + 10));
  }

  /** Returns a sphere around the rows. */
  bounds(): Sphere {
    return new Sphere().setFromPoints(
      this.rows.map((row) => new Vector3().fromArray(this.positions, row * 3)),
    );
  }

  /** Returns the row nearest to a pixel of the canvas, if one is within reach. */
  rowAt(pixel: Vector2, canvas: Vector2, camera: Camera, reach: number): number | undefined {
    const point = new Vector3();
    let nearest: number | undefined;
    for (const row of this.rows) {
      const { x, y, z } = point.fromArray(this.positions, row * 3).project(camera);
      const [left, top] = [((1 + x) * canvas.x) / 2, ((1 - y) * canvas.y) / 2];
      const distance = Math.hypot(left - pixel.x, top - pixel.y);
      if (Math.abs(z) < 1 && distance < reach) [nearest, reach] = [row, distance];
    }
    return nearest;
  }

  free(): void {
    this.freeGeometry();
    this.points.material.dispose();
    this.lines.material.dispose();
  }

  private freeGeometry(): void {
    this.points.geometry.dispose();
    this.lines.geometry.dispose();
  }
}
