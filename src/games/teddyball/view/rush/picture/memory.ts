/** What Rush's picture remembers of a run. Its moments are the effects' time, in seconds. */

import { freshness } from '../../../../../kit/picture/motion.ts';
import type { EventOf } from '../../../sim/events.ts';
import type { Source } from '../../../sim/rush/state.ts';
import type { Ball } from '../../../sim/state.ts';
import type { Effects } from '../../scene/effects.ts';

export type StrikeEvent = EventOf<'blasted'> | EventOf<'zapped'> | EventOf<'lineStruck'>;
export type Strike = StrikeEvent & { readonly at: number };

export type Happening = Source | 'streakGrew' | 'bossFlinched' | 'bossHurt' | 'exploded' | 'paid';

interface Memory {
  readonly moments: Map<Happening, number>;
  /** The latest come last. */
  readonly strikes: Strike[];
  /** What each part had left before its latest hit, by its id. */
  readonly hits: Map<number, number>;
  /** What the boss had left a tick ago, and what the present flurry has taken. */
  bossHits: number;
  bossTotal: number;
  /** What the bricks of the present flurry have paid. */
  points: number;
  /** The balls that a Feather is slowing. */
  feathered: readonly Ball[];
}

const memories = new WeakMap<Effects, Memory>();

/** It is forgotten with the effects. */
export function memoryOf(effects: Effects): Memory {
  let memory = memories.get(effects);
  if (!memory) {
    memory = {
      moments: new Map(),
      strikes: [],
      hits: new Map(),
      bossHits: 0,
      bossTotal: 0,
      points: 0,
      feathered: [],
    };
    memories.set(effects, memory);
  }
  return memory;
}

export function note(effects: Effects, happening: Happening): void {
  memoryOf(effects).moments.set(happening, effects.time);
}

/** Falls from 1, when it was noted, to 0 after this many seconds. */
export function recency(effects: Effects, happening: Happening, seconds: number): number {
  return freshness(effects.time, memoryOf(effects).moments.get(happening) ?? -Infinity, seconds);
}
