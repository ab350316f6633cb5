export interface EggRules {
  readonly width: number;
  readonly height: number;
  /** From coming to rest until its rider is back in the saddle. It can be collected throughout. */
  readonly hatchTicks: number;
  /** The shell breaks, and the mount sets out, with this many of those ticks left. */
  readonly hatchlingTicks: number;
  readonly hatchlingHeight: number;
  /** The mount lands, and the hatchling climbs on, with this many left. */
  readonly mountingTicks: number;
  /** The mount comes in from this far above its rider. */
  readonly mountDescent: number;
  /** A new egg flies clear before it can be caught. */
  readonly graceTicks: number;
  readonly launchSpeed: number;
  /** The share of its speed that a bounce leaves it. */
  readonly bounce: number;
  /** It stays down when it lands slower than this. */
  readonly restSpeed: number;
  /**
   * Where the next stronger kind is still locked, an egg hatches as its own kind at this many times
   * the speed. With null, eggs ignore the locks.
   */
  readonly lockedSpeedScale: number | null;
}
