/** The two places where Ascent joins the tick. */
import { type Input, isHeld } from '../../../../engine/input.ts';
import { FIRE } from '../buttons.ts';
import { movePlayer } from '../player-movement.ts';
import { regrowQuills, shoot } from '../shooting.ts';
import { canShoot } from '../stats.ts';
import { replaceLostQuills } from './heroes/gleaner.ts';
import { useWings } from './heroes/glider.ts';
import { attackByBrood } from './heroes/mother.ts';
import { attackByRolling, rollOn } from './heroes/roller.ts';
import { attackByCharging } from './heroes/sniper.ts';
import { stepBare } from './powers/bare.ts';
import { stepBristle } from './powers/bristle.ts';
import { stepFrost } from './powers/frost.ts';
import { stepPack } from './powers/pack.ts';
import { stepRecall } from './powers/recall.ts';
import { stepVenom } from './powers/venom.ts';
import type { AscentState } from './state.ts';

/** In place of the plain porcupine's moving, regrowing and shooting. */
export function stepHero(state: AscentState, input: Input): void {
  const { hero, stance } = state.ascent;
  if (hero.gliding) useWings(state, hero.gliding, input);
  if (hero.rolling && stance.rollTicks > 0) rollOn(state, hero.rolling, input);
  else movePlayer(state, input);

  if (hero.gleaning) replaceLostQuills(state, hero.gleaning);
  else regrowQuills(state);

  if (hero.rolling) attackByRolling(state, hero.rolling, input);
  else if (hero.charging) attackByCharging(state, hero.charging, input);
  else if (hero.brooding) attackByBrood(state, hero.brooding, input);
  else shoot(state, input);
}

/** After the enemies have moved, and before they touch the player. */
export function stepPowers(state: AscentState, input: Input): void {
  const { ascent } = state;
  const wasFiring = ascent.isFiring;
  ascent.isFiring = isHeld(input, FIRE) && canShoot(state);

  stepBare(state);
  stepBristle(state);
  stepRecall(state, wasFiring && !ascent.isFiring);
  stepVenom(state);
  stepFrost(state);
  stepPack(state);
}
