import { type Signal, signal } from '@preact/signals';

/** How gently the games are shown. It changes no rule, so no replay records it. */
export interface Comfort {
  /** Shares of full strength. */
  readonly shake: number;
  readonly flashes: number;
  readonly rumble: boolean;
  readonly largeText: boolean;
  readonly highContrast: boolean;
}

export const FULL_STRENGTH: Comfort = {
  shake: 1,
  flashes: 1,
  rumble: true,
  largeText: false,
  highContrast: false,
};

/** The app keeps it in step with the player's settings. */
export const comfort: Signal<Comfort> = signal(FULL_STRENGTH);

/** For what is only scenery: with high contrast it steps back, and leaves the rest standing out. */
export function sceneryTint(): number {
  return comfort.peek().highContrast ? 0x484848 : 0xffffff;
}
