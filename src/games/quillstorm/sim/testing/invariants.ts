/** What must hold on every tick, and input to try it with. */
import fc from 'fast-check';
import type { Input } from '../../../../engine/input.ts';
import type { Body, State } from '../state.ts';

const anyAxis: fc.Arbitrary<number> = fc.oneof(
  fc.constantFrom(-1, 0, 1),
  fc.integer({ min: -127, max: 127 }).map((step) => step / 127),
);

/** Inputs, each held for a while. */
export const anyMashing: fc.Arbitrary<{ input: Input; ticks: number }[]> = fc.array(
  fc.record({
    input: fc.record({
      moveX: anyAxis,
      moveY: anyAxis,
      aim: fc.integer({ min: 0, max: 4095 }).map((step) => (step / 2048) * Math.PI),
      buttons: fc.integer({ min: 0, max: 255 }),
    }),
    ticks: fc.integer({ min: 1, max: 60 }),
  }),
  { minLength: 30, maxLength: 70 },
);

function isInside({
  x,
  y,
  width = 0,
  height = 0,
}: Partial<Body> & { x: number; y: number }): boolean {
  return x >= width / 2 && x <= 1440 - width / 2 && y >= height / 2 && y <= 750 - height / 2;
}

function isBetween(value: number, low: number, high: number): boolean {
  return value >= low && value <= high;
}

/** Every comparison fails for NaN. */
export function faultIn(state: State): string | undefined {
  const { player, stats, enemies } = state;
  for (const things of [
    [player],
    enemies,
    state.drops,
    state.quills,
    state.shots,
    state.companions,
    state.arrivals,
  ]) {
    const stray = things.find((thing) => !isInside(thing));
    if (stray) return `outside the arena: ${JSON.stringify(stray)}`;
  }
  if (!isBetween(player.health, 0, stats.maxHealth)) return `health ${player.health}`;
  if (!isBetween(player.quills, 0, stats.maxQuills + 1e-9)) return `quills ${player.quills}`;
  if (!isBetween(player.shields, 0, stats.shields)) return `shields ${player.shields}`;
  if ((player.health === 0) !== (state.death !== null)) return 'dead and alive';
  if (!enemies.every(({ health, maxHealth }) => health > 0 && health <= maxHealth + 1e-9))
    return "an enemy's health";
  return undefined;
}

export function hasOnlyFiniteNumbers(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || Object.values(value ?? {}).every(hasOnlyFiniteNumbers);
}
