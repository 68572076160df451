import type { Object3D, WebGLRenderer } from "three";

/** Hangs the model within arm's reach in a headset, until the session ends. A trigger turns it. */
export async function immerse(
  renderer: WebGLRenderer,
  session: XRSession,
  model: Object3D,
  draw: () => void,
): Promise<void> {
  const ended = new Promise((resolve) => session.addEventListener("end", resolve));
  session.addEventListener("select", () => model.rotateY(Math.PI / 6));
  try {
    renderer.xr.enabled = true;
    renderer.xr.setReferenceSpaceType("local");
    await renderer.xr.setSession(session);
    model.position.set(0, -0.1, -1);
    model.scale.setScalar(0.5);
    renderer.setAnimationLoop(draw);
    await ended;
  } finally {
    renderer.setAnimationLoop(null);
    renderer.xr.enabled = false;
    model.position.set(0, 0, 0);
    model.rotation.set(0, 0, 0);
    model.scale.setScalar(1);
  }
}
