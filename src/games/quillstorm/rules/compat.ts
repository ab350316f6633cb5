import type { CommonCompat } from '../../../engine/luck.ts';

/**
 * Every way in which the one simulation behaves differently from one rule set to another. Each
 * switch is optional, and leaving it out gives the first rule sets' behaviour, so that a new switch
 * changes no released set.
 */
export interface Compat extends CommonCompat {}
