import type { State } from './state.ts';

/** Released replays hold hashes of this list, so it must never change for their rule sets. */
export function fingerprint(state: State): number[] {
  const { player } = state;
  const numbers = [state.clock, ...state.random.words, state.score, state.wave.number];
  numbers.push(player.x, player.y, player.health, player.quills, player.shields);
  numbers.push(state.level, state.xp, state.tally.picks);

  for (const enemy of state.enemies) numbers.push(enemy.health);
  for (const things of [state.enemies, state.quills, state.shots, state.drops]) {
    numbers.push(things.length);
    for (const { x, y } of things) numbers.push(x, y);
  }
  return numbers;
}
