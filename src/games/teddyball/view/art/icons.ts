/** Pictures for the guide and the workshop. */
import { at } from '../../../../engine/lists.ts';
import { drawing, mirrored, placed } from '../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import type { PartKind, PowerUp, TwistKind } from '../../level/level.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import { POWER_UP_ART, TWIST_ART } from './badges.ts';
import { FULL_CELL } from './blocks.ts';
import { enemyArt } from './enemies.ts';
import { PALETTES } from './palettes.ts';
import { pieceArt } from './piece-at-rest.ts';
import { KICKBACK } from './pinball.ts';
import { paste } from './shapes.ts';
import { ARM, BODY, FACES, HEAD, JOINTS, LEG } from './teddy.ts';

/** Outside a world, each has a colour of its own. */
const ENEMY_COLOURS: Readonly<Record<EnemyKind, string>> = {
  slime: PALETTES.goblin.enemy,
  bat: PALETTES.mage.enemy,
  ghost: PALETTES.fairy.enemy,
  miniBoss: '#ff5257',
};

export const POWER_UP_ICONS: Readonly<Record<PowerUp, Drawing>> = POWER_UP_ART;
export const TWIST_ICONS: Readonly<Record<TwistKind, Drawing>> = TWIST_ART;
export const KICKBACK_ICON: Drawing = KICKBACK;

export function partIconOf(kind: PartKind): Drawing {
  return pieceArt(PALETTES.mage, FULL_CELL, { kind, colour: null, pair: 1, hits: 1 });
}

export function enemyIconOf(kind: EnemyKind): Drawing {
  return at(enemyArt(kind, ENEMY_COLOURS[kind]), 0);
}

export const TEDDY_ICON: Drawing = drawing([-36, -70, 36, 16], (pen) => {
  mirrored(pen, () => placed(pen, { at: JOINTS.shoulder, turn: -110 }, () => paste(pen, ARM)));
  paste(pen, BODY);
  mirrored(pen, () => placed(pen, { at: [8, -8], turn: -38 }, () => paste(pen, LEG)));
  paste(pen, HEAD, JOINTS.head);
  paste(pen, FACES.idle, JOINTS.head);
});
