import type { Game, Moment } from './game';
import { STEPS_PER_SECOND } from './rules';

const MAX_BYTES = 48_000_000;
const MAX_STEPS = 20 * STEPS_PER_SECOND;
/** A larger world is saved less often, so that `MAX_BYTES` still reach this far back. */
const WANTED_STEPS = 10 * STEPS_PER_SECOND;

/** The game's recent moments, oldest first, within a limit of time and a limit of memory. */
export class History {
  readonly moments: Moment[] = [];
  /** The size of all their snapshots. */
  bytes = 0;

  constructor(private readonly game: Game) {
    this.record();
  }

  get firstTick(): number {
    return this.moments[0].state.tick;
  }

  get lastTick(): number {
    return this.last.state.tick;
  }

  /** Call it after each step. */
  recordIfDue(): void {
    const interval = (this.last.snapshot.length * WANTED_STEPS) / MAX_BYTES;
    if (this.game.state.tick - this.lastTick >= interval) this.record();
  }

  /** Saves the present, unless history already reaches it. */
  recordIfNew(): void {
    if (this.game.state.tick > this.lastTick) this.record();
  }

  /** Restores the last moment at or before `tick`, or the first of all. Later moments stay until play goes on. */
  seek(tick: number): void {
    this.recordIfNew();
    const after = this.moments.findIndex((moment) => moment.state.tick > tick);
    const moment = after < 0 ? this.last : this.moments[Math.max(0, after - 1)];
    if (moment.state.tick !== this.game.state.tick) this.game.restore(moment);
  }

  forgetFuture(): void {
    while (this.lastTick > this.game.state.tick) this.forget(this.moments.length - 1);
  }

  private get last(): Moment {
    return this.moments[this.moments.length - 1];
  }

  private record(): void {
    this.moments.push(this.game.save());
    this.bytes += this.last.snapshot.length;
    while (this.bytes > MAX_BYTES || this.lastTick - this.firstTick > MAX_STEPS) this.forget(0);
  }

  private forget(index: number): void {
    this.bytes -= this.moments.splice(index, 1)[0].snapshot.length;
  }
}
