/** Finds the power behind an event. Those that change a plain shot or hit have no event of their own. */
import type { Point } from '../../../../../engine/collision.ts';
import type { PowerId } from '../../../rules/powers.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import type { EventOf, GameEvent } from '../../../sim/events.ts';
import { isCoatThin } from '../../../sim/stats.ts';
import { isPoison } from '../../scene/poison.ts';

export interface Act extends Point {
  readonly power: PowerId;
  /** How far it reached, or 0. */
  readonly radius: number;
  /** Where a leap ended. */
  readonly to?: Point;
}

function powerBehindHit(
  { powers }: AscentState,
  { credit, crit }: EventOf<'hit'>,
): PowerId | undefined {
  if (isPoison(credit)) return powers.fester > 0 ? 'fester' : 'poison';
  if (credit === 'barbs' || credit === 'wildShots') return credit;
  if (powers.chill === 0 || crit) return undefined;
  return powers.brittle > 0 ? 'brittle' : 'chill';
}

function powerBehind(state: AscentState, event: GameEvent): PowerId | undefined {
  const { powers } = state;
  switch (event.type) {
    case 'hit':
      return powerBehindHit(state, event);
    case 'fired':
      return powers.lastQuills > 0 && isCoatThin(state) ? 'lastQuills' : undefined;
    case 'companionFired':
      return powers.mimic > 0 ? 'mimic' : undefined;
    case 'caught':
      return powers.cleanCatch > 0 ? 'cleanCatch' : undefined;
    default:
      return undefined;
  }
}

export function actIn(state: AscentState, event: GameEvent): Act | undefined {
  if (event.type === 'powerUsed') return event;
  if (event.type === 'leapt') return { ...event, radius: 0 };
  const power = powerBehind(state, event);
  return power && { x: event.x, y: event.y, power, radius: 0 };
}
