import type { Point } from '../../../../engine/collision.ts';
import { at, keysOf } from '../../../../engine/lists.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import type { Rules } from '../../rules/index.ts';
import type { Enemy } from '../../sim/state.ts';
import { CREATURE_ART } from '../art/creatures/index.ts';
import { ascentPack } from '../pack.ts';
import { LOOKS, type Look } from './enemy-looks.ts';
import { POSES, type PoseChooser } from './enemy-poses.ts';
import type { Painting } from './painting.ts';

/** All that the scene needs to show one kind of enemy. */
export interface Foe extends Look {
  readonly pose: PoseChooser;
  /** For the guide. */
  readonly portrait: Drawing;
  /** In place of the common glows and marks that tell what it is about to do. */
  drawSigns?(painting: Painting, enemy: Enemy, place: Point, look: Look): void;
}

const COMMON_FOES: Partial<Record<EnemyKind, Foe>> = Object.fromEntries(
  keysOf(LOOKS).map((kind) => [
    kind,
    { ...LOOKS[kind], pose: POSES[kind], portrait: at(CREATURE_ART[kind].move, 0) },
  ]),
);

export function foeOf(rules: Rules, kind: EnemyKind): Foe {
  const foe = (rules.ascent && ascentPack().FOES[kind]) ?? COMMON_FOES[kind];
  if (!foe) throw new Error(`There is no picture of ${kind}.`);
  return foe;
}
