/** What the player is told that things are called, and what they do. */
import type { Goal, PowerUp, TwistKind } from '../../level/level.ts';
import type { Rules } from '../../rules/index.ts';
import type { Clear } from '../../sim/state.ts';

export interface Lore {
  readonly name: string;
  readonly text: string;
}

export const STAR_NAMES: readonly string[] = ['Cleared', 'No ball lost', 'Under par'];

export function starsOf({ keptBall, beatPar }: Clear): boolean[] {
  return [true, keptBall, beatPar];
}

export const POWER_UP_LORE: Readonly<Record<PowerUp, Lore>> = {
  heal: { name: 'Heal', text: 'Widens the paddle.' },
  multiball: { name: 'Multiball', text: 'More balls. Only losing the last one hurts.' },
  slow: { name: 'Slow', text: 'Slows every ball.' },
  laser: { name: 'Laser', text: 'The paddle fires by itself.' },
  catch: { name: 'Catch', text: 'Balls stick to the paddle, to be aimed and served.' },
  pierce: { name: 'Pierce', text: 'The ball ploughs through bricks of any strength.' },
  shield: { name: 'Floor shield', text: 'Returns one ball that gets past you.' },
  shrink: { name: 'Shrink', text: 'Narrows the paddle, but never ends a game. Dodge it.' },
  fast: { name: 'Fast', text: 'Speeds up every ball. Dodge it.' },
};

export interface TwistLore {
  readonly name: string;
  readonly describe: (rules: Rules) => string;
  /** Shown just before a spell, and during it. */
  readonly warning: string;
  readonly spell: string;
}

export const TWIST_LORE: Readonly<Record<TwistKind, TwistLore>> = {
  freeze: {
    name: 'Freeze',
    describe: ({ twists }) =>
      twists.frost
        ? 'Frost marks the floor under the paddle. Be off it when it strikes, or be held while the ball flies on.'
        : 'Ice holds the paddle for a moment. A falling ball waits for the thaw.',
    warning: 'Frost is coming!',
    spell: 'Frozen!',
  },
  'slow-time': {
    name: 'Slow time',
    describe: ({ compat }) =>
      compat.timeActsOnAllParts
        ? 'Balls, moving parts, portals and spawners slow down: all for a while, or those in a field.'
        : 'Balls, moving parts and portals slow down, and then pick up again.',
    warning: 'Time is slowing…',
    spell: 'Slow time',
  },
  darkness: {
    name: 'Darkness',
    describe: () => 'Hidden parts show in the ball’s light, and for good once they are hit.',
    warning: 'The light is failing…',
    spell: 'Blackout!',
  },
  storm: {
    name: 'Storm',
    describe: () => 'Bricks send the ball off at random, and surges speed it up.',
    warning: 'A surge is building!',
    spell: 'Surge!',
  },
};

export const GOAL_TEXTS: Readonly<Record<Goal, string>> = {
  clear: 'Break every brick',
  boss: 'Beat the boss',
  bonus: 'Score all you can. Nothing hurts here',
  'one-ball': 'Clear it with one ball',
  zones: 'Clear it zone by zone',
  flawless: 'A lost ball starts it again',
};
