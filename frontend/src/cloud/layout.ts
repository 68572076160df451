import type { Graph } from "./picture";

type Vector = [number, number, number];

const REGIONS: Vector[] = [
  [-0.5, 0.15, 0.1],
  [0.15, 0.55, -0.1],
  [-0.15, -0.5, 0.35],
  [-0.3, -0.35, -0.5],
  [0.6, -0.1, 0],
  [0.1, 0.2, 0.6],
];
const REGION_RADIUS = 0.5;
const RELATION_LENGTH = 0.18;

/** Returns a generator of numbers from 0 to 1 that depend on the id alone. */
function seeded(id: string): () => number {
  let state = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) state = Math.imul(state ^ id.charCodeAt(at), 0x01000193);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state >>> 0) / 2 ** 32;
  };
}

function near([x, y, z]: Vector, id: string, least: number, most: number): Vector {
  const random = seeded(id);
  const radius = least + (most - least) * Math.cbrt(random());
  const [height, angle] = [2 * random() - 1, 2 * Math.PI * random()];
  const ring = radius * Math.sqrt(1 - height * height);
  return [x + ring * Math.cos(angle), y + radius * height, z + ring * Math.sin(angle)];
}

/**
 * Puts a claim beside the first one that it relates to, or else into its region. A place follows
 * from ids alone, so a new claim moves no other.
 */
export function layout({ ids, relations }: Graph, regionOf: (row: number) => number): Float32Array {
  const anchors = new Map(relations.toReversed());
  const places = new Map<number, Vector>();
  const positions = new Float32Array(ids.length * 3);
  for (const start of ids.keys()) {
    // A set, as relations may run in a circle.
    const chain = new Set<number>();
    let next: number | undefined = start;
    for (; next !== undefined && !places.has(next) && !chain.has(next); next = anchors.get(next)) {
      chain.add(next);
    }
    let place = places.get(next ?? -1);
    for (const row of [...chain].reverse()) {
      const id = ids[row] ?? "";
      place = place
        ? near(place, id, RELATION_LENGTH / 2, RELATION_LENGTH)
        : near(REGIONS[regionOf(row)] ?? [0, 0, 0], id, 0, REGION_RADIUS);
      places.set(row, place);
      positions.set(place, row * 3);
    }
  }
  return positions;
}
