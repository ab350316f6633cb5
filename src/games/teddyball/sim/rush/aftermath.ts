/** What perks make of the bricks and enemies that fell this tick. */
import type { Point } from '../../../../engine/collision.ts';
import { between } from '../../../../engine/random.ts';
import { isBrick } from '../../level/level.ts';
import { tossBall } from './charms.ts';
import { announce, credit } from './harm.ts';
import { throwPellets } from './pellets.ts';
import { afterExplosion, lightFuse } from './powder.ts';
import { hasPair, isDue } from './queries.ts';
import type { RushState, Wreck } from './state.ts';
import { forgetGoneColour } from './streak.ts';

function anyAngleUp({ rules, random }: RushState): number {
  return between(random, -rules.ball.widestAngle, rules.ball.widestAngle);
}

function afterWreck(state: RushState, { part, blastHits }: Wreck): void {
  const { rules, play, power, way } = state.rush;
  const fittedBy = way.fittedBy[part.id];
  if (fittedBy) {
    credit(state, fittedBy, blastHits);
    announce(state, fittedBy, part);
  }
  if (part.kind === 'explosive') afterExplosion(state, part);
  if (!isBrick(part.kind)) return;

  const count = ++play.breaks;
  if (isDue(count, power.shortFuse)) {
    const { damage, shortFuseShare } = rules.gear.blast;
    lightFuse(state, part, 'shortFuse', damage + Math.floor(part.fullHits * shortFuseShare));
  }
  if (isDue(count, power.marbles)) {
    throwPellets(state, { kind: 'marble', source: 'marbles' }, part, [anyAngleUp(state)]);
  }
}

function afterKill(state: RushState, place: Point): void {
  const { poppers } = state.rush.power;
  if (poppers > 0) lightFuse(state, place, 'poppers', poppers);
  if (hasPair(state, 'pinata')) tossBall(state, place, anyAngleUp(state), 'pinata');
}

export function stepAftermath(state: RushState): void {
  const { wrecks, kills } = state.rush.play;
  if (wrecks.length + kills.length === 0) return;
  if (wrecks.length > 0) forgetGoneColour(state);
  for (const wreck of wrecks.splice(0)) afterWreck(state, wreck);
  for (const place of kills.splice(0)) afterKill(state, place);
}
