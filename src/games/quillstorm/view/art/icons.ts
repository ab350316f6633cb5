import { centred } from '../../../../kit/picture/brush.ts';
import type { Drawing, Pen } from '../../../../kit/picture/drawing.ts';
import * as body from './icons/porcupine-icons.ts';
import * as quills from './icons/quill-icons.ts';

const ICON_REACH = 24;

export function icon(paint: (pen: Pen) => void): Drawing {
  return centred(ICON_REACH, paint);
}

/** One picture for each stat that an upgrade can change. */
export const ICON_ART = {
  damage: icon(quills.glintingQuill),
  fireRate: icon(quills.lightningBolt),
  maxQuills: icon(quills.fullQuiver),
  regen: icon(quills.sproutingQuill),
  moveSpeed: icon(body.wingedBoot),
  projectileSpeed: icon(quills.streakingQuill),
  maxHealth: icon(body.heartWithPlus),
  projectileSize: icon(quills.growingQuill),
  lifesteal: icon(body.fangedDrop),
  critChance: icon(quills.bullseye),
  critDamage: icon(quills.crackedSkull),
  projectiles: icon(quills.fanOfQuills),
  jumpHeight: icon(body.springingArrow),
  blast: icon(quills.explosion),
  shields: icon(body.shield),
  homing: icon(quills.magnet),
  pierce: icon(quills.piercedApple),
  bounces: icon(quills.ricochet),
  companions: icon(body.babyPorcupine),
  prosperity: icon(body.cloverCoin),
} as const satisfies Record<string, Drawing>;

export const HEART_ICON: Drawing = icon(body.heart);
