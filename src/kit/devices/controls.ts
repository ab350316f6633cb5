import type { Point } from '../../engine/collision.ts';
import { keysOf } from '../../engine/lists.ts';

/** Physical keys by their `KeyboardEvent.code`, so WASD is in the same place on every layout. */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** Bound like a key. */
export const LEFT_MOUSE = 'Mouse0';

/** Which of a game's actions are on, tick by tick. It knows nothing of the DOM. */
export class Controls<Action extends string = string> {
  /** In world pixels; it may lie outside the world. */
  pointer: Point | undefined;
  private readonly bindings: Bindings<Action>;
  private readonly heldCodes = new Set<string>();
  /** Presses that no tick has seen yet. They count even if already released. */
  private readonly unseen = new Set<Action>();
  private readonly on = new Set<Action>();

  constructor(bindings: Bindings<Action>) {
    this.bindings = bindings;
  }

  /** Returns whether the key is bound to anything. */
  press(code: string): boolean {
    const actions = keysOf(this.bindings).filter((action) => this.bindings[action].includes(code));
    for (const action of actions) {
      if (!this.isHeld(action)) this.unseen.add(action);
    }
    this.heldCodes.add(code);
    return actions.length > 0;
  }

  release(code: string): void {
    this.heldCodes.delete(code);
  }

  releaseAll(): void {
    this.heldCodes.clear();
    this.forgetPresses();
  }

  /** For presses that were meant for a menu. */
  forgetPresses(): void {
    this.unseen.clear();
  }

  /** Until it next moves, so that a mouse at rest does not fight the keys. */
  forgetPointer(): void {
    this.pointer = undefined;
  }

  /** Settles what `isOn` answers for the coming tick. */
  sample(): void {
    for (const action of keysOf(this.bindings)) {
      // A release and a new press between two ticks take a tick each, or the game would see a hold.
      const isRepress = this.unseen.has(action) && this.on.has(action);
      if (!isRepress && (this.unseen.delete(action) || this.isHeld(action))) this.on.add(action);
      else this.on.delete(action);
    }
  }

  isOn(action: Action): boolean {
    return this.on.has(action);
  }

  /** −1, 0 or 1. */
  axis(negative: Action, positive: Action): number {
    return Number(this.isOn(positive)) - Number(this.isOn(negative));
  }

  private isHeld(action: Action): boolean {
    return this.bindings[action].some((code) => this.heldCodes.has(code));
  }
}
