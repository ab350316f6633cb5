import type { Sound } from '../../../../kit/audio/sound.ts';
import { HAZARD_EFFECTS } from './hazard-effects.ts';
import { REWARD_EFFECTS } from './reward-effects.ts';
import { RIDER_EFFECTS } from './rider-effects.ts';

const ALL_EFFECTS = { ...RIDER_EFFECTS, ...HAZARD_EFFECTS, ...REWARD_EFFECTS };

export type EffectId = keyof typeof ALL_EFFECTS;

export const EFFECTS: Record<EffectId, Sound> = ALL_EFFECTS;
