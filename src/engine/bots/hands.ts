import type { Input } from '../input.ts';
import { degrees } from '../maths.ts';
import { bellCurve, type Random } from '../random.ts';
import { milliseconds, TICKS_PER_SECOND } from '../time.ts';
import { type HumanLimits, handLagMs } from './limits.ts';

/** An input without its aim. */
export type Keys = Omit<Input, 'aim'>;

/** The aim's error is redrawn this often: a hand drifts, it does not buzz. */
const WOBBLE_TICKS = 12;

function countNewPresses(before: Keys, after: Keys): number {
  let presses = 0;
  if (after.moveX !== 0 && Math.sign(after.moveX) !== Math.sign(before.moveX)) presses++;
  if (after.moveY !== 0 && Math.sign(after.moveY) !== Math.sign(before.moveY)) presses++;
  for (let fresh = after.buttons & ~before.buttons; fresh !== 0; fresh >>= 1) presses += fresh & 1;
  return presses;
}

/** Turns what a bot wants into what hands would do: late, unevenly, and only so often. */
export class Hands {
  /** The average delay of a change of keys, which a player learns to allow for. */
  readonly lagTicks: number;
  private readonly limits: HumanLimits;
  private readonly random: Random;
  private tick = 0;
  private keys: Keys = { moveX: 0, moveY: 0, buttons: 0 };
  private pending: { keys: Keys; taps: number; dueTick: number } | undefined;
  private restedAtTick = 0;
  private aimError = 0;

  constructor(limits: HumanLimits, random: Random) {
    this.limits = limits;
    this.random = random;
    this.lagTicks = Math.round(milliseconds(handLagMs(limits)));
  }

  get held(): Keys {
    return this.keys;
  }

  /** A change is under way, and no other can be asked for. */
  get busy(): boolean {
    return this.pending !== undefined;
  }

  /** A press asked for now would land on time, and not have to wait for the last one. */
  get rested(): boolean {
    return this.tick + this.lagTicks >= this.restedAtTick;
  }

  /** `taps` are buttons that go down for one tick only: letting go of those takes no thought. */
  reachFor(keys: Keys, taps = 0): void {
    const { moveX, moveY, buttons } = this.keys;
    const isSame = keys.moveX === moveX && keys.moveY === moveY && keys.buttons === buttons;
    if (this.busy || (isSame && taps === 0)) return;

    const error = milliseconds(this.limits.timingErrorMs) * bellCurve(this.random);
    let dueTick = this.tick + Math.max(0, Math.round(this.lagTicks + error));
    const presses = countNewPresses(this.keys, { ...keys, buttons: keys.buttons | taps });
    if (presses > 0) {
      dueTick = Math.max(dueTick, Math.ceil(this.restedAtTick));
      this.restedAtTick = dueTick + (presses * TICKS_PER_SECOND) / this.limits.pressesPerSecond;
    }
    this.pending = { keys, taps, dueTick };
  }

  /** This tick's input. Call once a tick, after any `reachFor`. */
  act(aim: number): Input {
    let taps = 0;
    if (this.pending && this.pending.dueTick <= this.tick) {
      taps = this.pending.taps;
      this.keys = this.pending.keys;
      this.pending = undefined;
    }
    if (this.tick % WOBBLE_TICKS === 0) {
      this.aimError = degrees(this.limits.aimErrorDegrees) * bellCurve(this.random);
    }
    this.tick++;

    const { moveX, moveY, buttons } = this.keys;
    return { moveX, moveY, buttons: buttons | taps, aim: aim + this.aimError };
  }
}
