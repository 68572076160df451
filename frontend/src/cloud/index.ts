// The entry of cloud.js. The panel may import types from here, and nothing else.
export { Cloud, type Viewpoint } from "./cloud";
export type { Graph, Look, Picture } from "./picture";
