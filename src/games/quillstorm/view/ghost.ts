import { at } from '../../../engine/lists.ts';
import { signOf } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import type { GhostLook, GhostPart } from '../../../kit/ghost-look.ts';
import type { Drawing } from '../../../kit/picture/drawing.ts';
import { frameAt, shownAt } from '../../../kit/picture/motion.ts';
import { AIRBORNE } from '../sim/physics.ts';
import type { State } from '../sim/state.ts';
import { PORCUPINE_ART } from './art/creatures/porcupine.ts';
import { PORCUPINE_SIZE } from './art/sizes.ts';

/** Pixels covered by one cycle of the run. */
const STRIDE = 110;
/** Every hero's ghost is the plain porcupine, which is never taken for a foe. */
const POSES = PORCUPINE_ART.full;

function poseOf({ player, clock }: State, facing: number): Drawing {
  if (player.surface === AIRBORNE) return at(player.vy < 0 ? POSES.jump : POSES.fall, 0);
  if (player.vx !== 0) return frameAt(POSES.run, (player.x * facing) / STRIDE);
  return frameAt(POSES.idle, clock * TICK_SECONDS);
}

export const look: GhostLook<State> = {
  drawings: [...POSES.idle, ...POSES.run, ...POSES.jump, ...POSES.fall],
  scoreSelector: '.hud-score strong',
  nameOffsetY: -62,
  partsOf(ghost: State, _own: State, blend: number): GhostPart[] {
    const { player, death } = ghost;
    if (death) return [];
    const facing = signOf(Math.cos(player.aim));
    return [
      {
        ...shownAt(player, blend),
        drawing: poseOf(ghost, facing),
        scaleX: (facing * player.width) / PORCUPINE_SIZE.width,
        scaleY: player.height / PORCUPINE_SIZE.height,
      },
    ];
  },
};
