import { element } from '../ui/dom';
import { followHold } from './hold';

/** The share of the stick's reach in which it does nothing. */
const DEAD_ZONE = 0.15;

/** The stick and the jump button, which show on a touch screen. */
export class TouchControls {
  right = 0;
  forward = 0;
  jumpHeld = false;

  constructor(onJump: () => void) {
    document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
    // Not before the finger lifts, or the control under it would move away.
    addEventListener('click', (event) => {
      if (event instanceof PointerEvent && event.pointerType === 'touch') document.body.classList.add('touch');
    });
    addEventListener('keydown', () => document.body.classList.remove('touch'));
    this.followStick(element('stick', HTMLElement), element('knob', HTMLElement));

    const button = element('jump', HTMLElement);
    const hold = (held: boolean): void => {
      if (held && !this.jumpHeld) onJump();
      this.jumpHeld = held;
      button.classList.toggle('held', held);
    };
    followHold(
      button,
      () => hold(true),
      () => hold(false),
    );
  }

  private followStick(stick: HTMLElement, knob: HTMLElement): void {
    const move = (event: PointerEvent): void => {
      const { left, top, width } = stick.getBoundingClientRect();
      const reach = width / 3;
      const x = event.clientX - left - width / 2;
      const y = event.clientY - top - width / 2;
      const length = Math.hypot(x, y);
      const scale = length < DEAD_ZONE * reach ? 0 : 1 / Math.max(length, reach);
      this.right = x * scale;
      this.forward = -y * scale;
      knob.style.translate = `${x * scale * reach}px ${y * scale * reach}px`;
    };
    followHold(stick, move, () => {
      this.right = this.forward = 0;
      knob.style.translate = '';
    });
  }
}
