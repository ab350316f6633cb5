import type { Sound } from '../../../../kit/audio/sound.ts';
import { BOSS_EFFECTS } from './boss-effects.ts';
import { REWARD_EFFECTS } from './reward-effects.ts';
import { TABLE_EFFECTS } from './table-effects.ts';
import { TWIST_EFFECTS } from './twist-effects.ts';

const ALL_EFFECTS = { ...TABLE_EFFECTS, ...REWARD_EFFECTS, ...TWIST_EFFECTS, ...BOSS_EFFECTS };

export type EffectId = keyof typeof ALL_EFFECTS;

export const EFFECTS: Record<EffectId, Sound> = ALL_EFFECTS;
