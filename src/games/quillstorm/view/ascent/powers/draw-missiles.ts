import { signOf } from '../../../../../engine/maths.ts';
import { seconds } from '../../../../../engine/time.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { frameAt, shownAt } from '../../../../../kit/picture/motion.ts';
import type { MissileId, Powers } from '../../../rules/powers.ts';
import type { Quill } from '../../../sim/state.ts';
import type { AscentPainting } from '../../pack.ts';
import { addBeam } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { MISSILE_ART } from './missile-art.ts';
import { POWER_ART } from './power-art.ts';

interface MissileLook {
  /** The `size` in its row that it was drawn to fit. */
  readonly size: number;
  /** Radians a second. Without it, it points the way that it flies. */
  readonly spin?: number;
  /** An evolution's weapon is dimmed less than a quill. */
  readonly isWeapon?: boolean;
  readonly trail?: number;
}

const LOOKS: Readonly<Record<MissileId, MissileLook>> = {
  burst: { size: 1 },
  returning: { size: 1.1, trail: COLOURS.recall },
  shard: { size: 1.2 },
  lance: { size: 4, isWeapon: true },
  rock: { size: 4, spin: 7, isWeapon: true },
  boomerang: { size: 5, spin: 20, isWeapon: true },
  hornet: { size: 1.2, isWeapon: true },
  toadstool: { size: 3.5, spin: 8, isWeapon: true },
  herd: { size: 5, isWeapon: true },
};

const TRAIL_SECONDS = 0.07;
const FADING_TICKS = seconds(1);
/** No more than this are shown in one foe. */
const MOST_IN_A_FOE = 8;

export function quillArtOf(powers: Powers, quill: Quill): Drawing | undefined {
  if (quill.owner === 'companion') return undefined;
  if (quill.boost > 1) return POWER_ART.hotQuill;
  if (powers.chill > powers.poison) return POWER_ART.frostQuill;
  return powers.poison > 0 ? POWER_ART.venomQuill : undefined;
}

export function drawMissiles({
  state,
  actors,
  glows,
  blend,
  time,
  ownAlpha,
}: AscentPainting): void {
  for (const quill of state.quills) {
    if (!quill.missile) continue;
    const { size, spin, isWeapon, trail } = LOOKS[quill.missile.id];
    const place = shownAt(quill, blend);
    const scale = quill.size / size;
    // So that a creature that flies to the left is not upside down.
    const side = signOf(quill.vx);
    actors
      .add(frameAt(MISSILE_ART[quill.missile.id], time * 6), place.x, place.y)
      .scaled(scale, spin ? scale : scale * side)
      .turned(spin ? time * spin : quill.angle)
      .faded(isWeapon ? Math.sqrt(ownAlpha) : ownAlpha);
    if (!trail) continue;
    const tail = { x: place.x - quill.vx * TRAIL_SECONDS, y: place.y - quill.vy * TRAIL_SECONDS };
    addBeam(glows, tail, place, 6, trail, 0.6 * ownAlpha);
  }
}

/** Those in walls and in the ground. Caltrops stand on end, point up. */
export function drawPlantedQuills({ state, actors, ownAlpha }: AscentPainting): void {
  const { floorY } = state.rules.world;
  for (const { x, y, angle, hostId, ticksLeft } of state.ascent.stuck) {
    if (hostId !== 0) continue;
    const turn = state.powers.caltrops > 0 ? -Math.PI / 2 + Math.sin(x) * 0.3 : angle;
    actors
      .add(
        POWER_ART.stuckQuill,
        x - Math.cos(turn) * 8,
        Math.min(y, floorY) - Math.abs(Math.sin(turn)) * 9,
      )
      .turned(turn)
      .faded(Math.sqrt(ownAlpha) * Math.min(1, ticksLeft / FADING_TICKS));
  }
}

/** Each stands out from the side that it struck, a little apart from the others. */
export function drawLodgedQuills({ state, actors, blend, ownAlpha }: AscentPainting): void {
  const { stuck } = state.ascent;
  if (stuck.length === 0) return;
  for (const enemy of state.enemies) {
    let count = 0;
    for (const { hostId, angle } of stuck) {
      if (hostId !== enemy.id || count === MOST_IN_A_FOE) continue;
      const turn = angle + Math.ceil(count / 2) * (count % 2 === 0 ? -0.28 : 0.28);
      const { x, y } = shownAt(enemy, blend);
      const out = enemy.width / 2 + 5;
      actors
        .add(POWER_ART.stuckQuill, x - Math.cos(turn) * out, y - Math.sin(turn) * out)
        .turned(turn)
        .faded(Math.sqrt(ownAlpha));
      count++;
    }
  }
}
