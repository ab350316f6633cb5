import { WORLDS, type WorldId } from '../../../rules/worlds.ts';
import { GOBLIN_KING } from './goblin.ts';
import type { Poses } from './poses.ts';

export type { BossPose } from './poses.ts';

export const BOSS_ART = Object.fromEntries(WORLDS.map(({ id }) => [id, GOBLIN_KING])) as Readonly<
  Record<WorldId, Poses>
>;
