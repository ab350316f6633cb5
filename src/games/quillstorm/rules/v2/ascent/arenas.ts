import type { ArenaRules } from '../../world.ts';
import { STANDARD_RULES } from '../index.ts';

export const ARENAS: ArenaRules = STANDARD_RULES.arenas;
