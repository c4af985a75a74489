export interface Orbit {
  /** In radians. */
  turn(yaw: number, pitch: number): void;
  /** Multiplies the distance. */
  dolly(factor: number): void;
}

const RADIANS_PER_PIXEL = 0.006;

/** Turns `orbit` by a drag, and zooms it by the wheel or a pinch. */
export function followLook(canvas: HTMLElement, orbit: Orbit): void {
  const pointers = new Map<number, PointerEvent>();
  const gap = (a: PointerEvent, b: PointerEvent): number =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) orbit.dolly(gap(last, other) / gap(event, other));
    else
      orbit.turn(
        (last.clientX - event.clientX) * RADIANS_PER_PIXEL,
        (event.clientY - last.clientY) * RADIANS_PER_PIXEL,
      );
  });
  canvas.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      orbit.dolly(Math.exp(pixels * 0.0015));
    },
    { passive: false },
  );
}
