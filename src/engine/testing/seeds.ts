import { seedFrom } from '../hashes.ts';

/** For a state that a test makes without a run. */
export function seedsNamed(name, sharedDeal) {
  return {
    player: seedFrom(name),
    deal: sharedDeal ?? name,
    isDealShared: sharedDeal !== undefined,
  };
}
