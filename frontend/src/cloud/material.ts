import { ShaderMaterial } from "three";

const vertexShader = `
  attribute vec4 tint;
  attribute vec4 form; // shape, hollow, ringed, scale
  uniform float size;
  uniform float chosen;
  varying vec4 vTint;
  varying vec4 vForm;

  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    float nearness = 3.0 * length(modelMatrix[0].xyz) / -seen.z;
    bool isChosen = float(gl_VertexID) == chosen;
    gl_Position = projectionMatrix * seen;
    gl_PointSize = size * clamp(nearness, 0.6, 2.5) * (isChosen ? form.w + 1.0 : form.w);
    vTint = vec4(tint.rgb, isChosen ? 1.0 : tint.a);
    vForm = vec4(form.xyz, gl_PointSize);
  }`;

const fragmentShader = `
  varying vec4 vTint;
  varying vec4 vForm;

  // Below 1 within the shape.
  float reach(vec2 p, float shape) {
    if (shape > 4.5) p = vec2(p.x + p.y, p.x - p.y) * 0.7071;
    vec2 a = abs(p);
    if (shape < 0.5) return length(p) / 0.85;
    if (shape < 1.5) return max(a.x, a.y) / 0.75;
    if (shape < 2.5) return max(a.x * 0.866 - (p.y - 0.2) * 0.5, p.y - 0.2) / 0.55;
    if (shape < 3.5) return a.x + a.y;
    return max(max(a.x, a.y) / 0.95, min(a.x, a.y) / 0.36);
  }

  void main() {
    vec2 p = gl_PointCoord * 2.0 - 1.0;
    bool ringed = vForm.z > 0.5;
    float soft = 3.0 / vForm.w;
    float d = reach(ringed ? p * 1.8 : p, vForm.x);
    float ink = 1.0 - smoothstep(1.0 - soft, 1.0, d);
    if (vForm.y > 0.5) ink *= smoothstep(0.6 - soft, 0.6, d);
    if (ringed) ink = max(ink, 1.0 - smoothstep(0.03, 0.03 + soft, abs(length(p) - 0.87)));
    if (ink * vTint.a < 0.01) discard;
    gl_FragColor = vec4(vTint.rgb, ink * vTint.a);
    #include <colorspace_fragment>
  }`;

/** Draws each point as a shape, so that colour is never the only sign. */
export class PointMaterial extends ShaderMaterial {
  /** In device pixels. */
  readonly size = { value: 1 };
  /** The row that is drawn larger. */
  readonly chosen = { value: -1 };

  constructor() {
    super({ vertexShader, fragmentShader, transparent: true, depthTest: false });
    this.uniforms = { size: this.size, chosen: this.chosen };
  }
}
