/**
 * A run has two sources of chance. The deal decides what is handed out: waves, offers, arenas. The
 * player's seed decides what is rolled: crits, drops, enemies' whims. So two players can be given
 * the same challenge, and one's inputs still do not repeat the other's run.
 */
import { idFrom, seedFrom } from './hashes.ts';
import { createRandom, type Random, type Seed } from './random.ts';
import type { RunSetup } from './replay/replay.ts';

export interface Seeds {
  readonly player: Seed;
  readonly deal: string;
  /** The deal was given to the run, and is not one of its own. */
  readonly isDealShared: boolean;
}

/** The switch that every game's `Compat` has. */
export interface CommonCompat {
  /** Without it a run has no deal unless it is given one, and draws all from one generator. */
  readonly dealsEveryRun?: boolean;
}

/** The part of a game's state that its chance comes from. */
export interface Luck {
  /** For what is rolled. */
  readonly random: Random;
  /** For what is handed out, through `dealt`. */
  readonly deal: string | null;
}

/** A run's own deal is a hash, so that nobody can pick a nonce that gives a deal which they know. */
export function seedsOf({
  playerId,
  nonce,
  deal,
}: Pick<RunSetup, 'playerId' | 'nonce' | 'deal'>): Seeds {
  return {
    player: seedFrom(`run ${playerId} ${nonce}`),
    deal: deal ?? idFrom(`deal of ${playerId} ${nonce}`),
    isDealShared: deal !== undefined,
  };
}

export function createLuck({ player, deal, isDealShared }: Seeds, compat: CommonCompat): Luck {
  return { random: createRandom(player), deal: isDealShared || compat.dealsEveryRun ? deal : null };
}

/**
 * The stream for one purpose at one place in the run, such as `dealt(state, 'roster', wave)`. It
 * starts afresh at each call, so it is the same whatever the player did before.
 */
export function dealt({ random, deal }: Luck, purpose: string, ...place: number[]): Random {
  if (deal === null) return random;
  return createRandom(seedFrom(JSON.stringify(['dealt', deal, purpose, ...place])));
}
