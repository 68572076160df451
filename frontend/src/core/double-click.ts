/** Home Assistant's own elements inside the panel keep their own ways. */
function isOwnButton(target: EventTarget): boolean {
  if (!(target instanceof HTMLButtonElement) || "repeats" in target.dataset) return false;
  return (target.getRootNode() as ShadowRoot).host.localName.startsWith("eve-");
}

/**
 * Makes a double click on a button one click. The second would repeat it, or hit whatever has
 * taken the button's place. A button with `data-repeats` is meant to be clicked in quick succession.
 */
export function ignoreDoubleClicks(panel: HTMLElement): void {
  let beganOnButton = false;
  const check = (event: MouseEvent) => {
    if (event.detail < 2) {
      beganOnButton = event.composedPath().some(isOwnButton);
    } else if (beganOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  panel.addEventListener("click", check, { capture: true });
}
