/** The perks' blasts, and the fires and shards that any explosion leaves. */
import type { Point } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { TAU } from '../../../../engine/maths.ts';
import { between } from '../../../../engine/random.ts';
import { report } from '../events.ts';
import { announce, hurtAround } from './harm.ts';
import { throwPellets } from './pellets.ts';
import type { RushState, Source } from './state.ts';

/** The short wait lets a chain be seen. */
export function lightFuse(
  state: RushState,
  { x, y }: Point,
  source: Source,
  damage?: number,
): void {
  const { rules, play } = state.rush;
  const { blast } = rules.gear;
  play.fuses.push({ x, y, source, damage: damage ?? blast.damage, ticksLeft: blast.fuseTicks });
  announce(state, source, { x, y });
}

export function startFire(state: RushState, { x, y }: Point, source: Source): void {
  const { rules, play } = state.rush;
  play.fires.push({ x, y, source, ticksLeft: rules.gear.fire.ticks });
  announce(state, source, { x, y });
}

export function afterExplosion(state: RushState, place: Point): void {
  const { wildfire, shrapnel } = state.rush.power;
  if (wildfire > 0) startFire(state, place, 'wildfire');
  if (shrapnel === 0) return;
  const first = between(state.random, 0, TAU);
  const angles = Array.from({ length: shrapnel }, (_, index) => first + (index * TAU) / shrapnel);
  throwPellets(state, { kind: 'shard', source: 'shrapnel' }, place, angles);
}

export function stepPowder(state: RushState): void {
  const { rules, play, power } = state.rush;
  if (play.fuses.length + play.fires.length === 0) return;
  const { blast, fire } = rules.gear;
  removeWhere(play.fuses, (fuse) => {
    if (--fuse.ticksLeft > 0) return false;
    report(state, 'blasted', fuse, { source: fuse.source, radius: blast.radius });
    hurtAround(state, fuse, blast.radius, fuse.damage, fuse.source);
    afterExplosion(state, fuse);
    return true;
  });
  removeWhere(play.fires, (flames) => {
    if (--flames.ticksLeft % fire.everyTicks === 0) {
      hurtAround(state, flames, fire.radius, power.wildfire, flames.source);
    }
    return flames.ticksLeft === 0;
  });
}
