/** Follows the first pointer that goes down on `target` until it lifts, is cancelled, or the page loses the focus. */
export function followHold(target: HTMLElement, move: (event: PointerEvent) => void, release: () => void): void {
  let pointer: number | undefined;
  const end = (): void => {
    pointer = undefined;
    release();
  };
  target.addEventListener('pointerdown', (event) => {
    if (pointer !== undefined) return;
    pointer = event.pointerId;
    target.setPointerCapture(pointer);
    move(event);
  });
  target.addEventListener('pointermove', (event) => {
    if (event.pointerId === pointer) move(event);
  });
  target.addEventListener('lostpointercapture', (event) => {
    if (event.pointerId === pointer) end();
  });
  target.addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', end);
}
