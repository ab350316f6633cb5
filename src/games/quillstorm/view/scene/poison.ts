import type { Credit } from '../../sim/ledger.ts';

/** Whether a hit is a dose of poison, which strikes no sparks. */
export function isPoison(credit: Credit): boolean {
  return (
    credit === 'poison' || credit === 'contagion' || credit === 'puffball' || credit === 'deathCap'
  );
}
