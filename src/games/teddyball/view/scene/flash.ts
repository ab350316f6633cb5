import { FlashGate } from '../../../../kit/effects/flash-gate.ts';

const SECONDS = 0.3;

/** The one light that covers the whole table. */
export class Flash {
  colour = '#ffffff';
  private readonly gate = new FlashGate();
  private peak = 0;
  private age = Infinity;

  /** Does nothing too soon after the last. */
  fire(colour: string, peak: number): void {
    const share = this.gate.admit();
    if (share === 0) return;
    this.colour = colour;
    this.peak = peak * share;
    this.age = 0;
  }

  /** Gives its brightness, and moves on in time. */
  advance(seconds: number): number {
    const brightness = this.peak * Math.max(0, 1 - this.age / SECONDS);
    this.age += seconds;
    return brightness;
  }
}
