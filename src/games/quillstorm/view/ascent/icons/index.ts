import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import type { HazardId, RewardId } from '../../../rules/ascent.ts';
import { HEART_ICON, ICON_ART } from '../../art/icons.ts';

/** By the card's id. */
export const CARD_ICONS: Readonly<Record<string, Drawing>> = {};

export const REWARD_ICONS: Readonly<Record<RewardId, Drawing>> = {
  spring: HEART_ICON,
  cache: ICON_ART.maxQuills,
  omens: ICON_ART.critChance,
  bounty: ICON_ART.prosperity,
};

export const HAZARD_ICONS: Readonly<Record<HazardId, Drawing>> = {
  thorns: ICON_ART.projectiles,
  wind: ICON_ART.projectileSpeed,
  crumbling: ICON_ART.blast,
  icicles: ICON_ART.projectileSize,
};
