import type { Sound } from '../../../../kit/audio/sound.ts';
import { ENEMY_EFFECTS } from './enemy-effects.ts';
import { PLAYER_EFFECTS } from './player-effects.ts';
import { PROGRESS_EFFECTS } from './progress-effects.ts';
import { QUILL_EFFECTS } from './quill-effects.ts';

const ALL_EFFECTS = { ...QUILL_EFFECTS, ...PLAYER_EFFECTS, ...ENEMY_EFFECTS, ...PROGRESS_EFFECTS };

export type EffectId = keyof typeof ALL_EFFECTS;

export const EFFECTS: Record<EffectId, Sound> = ALL_EFFECTS;
