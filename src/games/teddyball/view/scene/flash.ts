/** Faster flashing than three times a second can cause seizures. */
const LEAST_SECONDS_APART = 0.4;
const SECONDS = 0.3;

/** The one light that covers the whole table. */
export class Flash {
  colour = '#ffffff';
  private peak = 0;
  private age = Infinity;

  /** Does nothing too soon after the last. */
  fire(colour: string, peak: number): void {
    if (this.age < LEAST_SECONDS_APART) return;
    this.colour = colour;
    this.peak = peak;
    this.age = 0;
  }

  /** Gives its brightness, and moves on in time. */
  advance(seconds: number): number {
    const brightness = this.peak * Math.max(0, 1 - this.age / SECONDS);
    this.age += seconds;
    return brightness;
  }
}
