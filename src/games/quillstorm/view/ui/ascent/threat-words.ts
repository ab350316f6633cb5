/** What is said of hazards and of elites' modifiers. The figures come from their rows. */
import {
  counted,
  formatNumber,
  formatPercent,
  formatSeconds,
} from '../../../../../kit/ui/format.ts';
import type { HazardId } from '../../../rules/ascent.ts';
import type { Rules } from '../../../rules/index.ts';
import { rowOf } from '../../../rules/roles.ts';
import type { HazardRows, ModifierId, ModifierRows } from '../../../rules/threats.ts';
import { ascentOf } from './rules.ts';

interface Lore<Row> {
  does(row: Row, rules: Rules): string;
  /** Short enough for the hint line. */
  readonly advice: string;
}

export interface ThreatWords {
  readonly name: string;
  readonly does: string;
  readonly advice: string;
}

const HAZARDS: { readonly [Id in HazardId]: Lore<HazardRows[Id]> } = {
  thorns: {
    does: ({ everyTicks }) =>
      `Thorns burst from the ground around you every ${formatSeconds(everyTicks)}.`,
    advice: 'step off the ground that stirs.',
  },
  wind: {
    does: ({ everyTicks }) =>
      `Every ${formatSeconds(everyTicks)} a gust carries you along, and brings tumbleweed.`,
    advice: 'lean into it, and jump the tumbleweed.',
  },
  crumbling: {
    does: ({ goneTicks }) =>
      `Branches crack and fall on what is beneath. One is gone for ${formatSeconds(goneTicks)}.`,
    advice: 'keep from under them.',
  },
  icicles: {
    does: ({ count, everyTicks }) =>
      `${counted(count, 'icicle')} fall around you every ${formatSeconds(everyTicks)}.`,
    advice: 'stand in a gap between them.',
  },
};

const MODIFIERS: { readonly [Id in ModifierId]: Lore<ModifierRows[Id]> } = {
  swift: {
    does: ({ speed }) => `It moves ${formatNumber(speed)}× as fast.`,
    advice: 'give it room.',
  },
  warding: {
    does: ({ damageShare }) => `Foes near it take only ${formatPercent(damageShare)} of each blow.`,
    advice: 'kill it first.',
  },
  mending: {
    does: ({ afterTicks, sharePerSecond }) =>
      `Left alone for ${formatSeconds(afterTicks)}, it regains ${formatPercent(sharePerSecond)} of its health a second.`,
    advice: 'keep hitting it.',
  },
  volatile: {
    does: ({ burst }) => `It blows up ${formatSeconds(burst.warningTicks)} after it dies.`,
    advice: 'run when it dies.',
  },
  barbed: {
    does: ({ shots, everyTicks }) =>
      `It throws a ring of ${counted(shots, 'shot')} every ${formatSeconds(everyTicks)}.`,
    advice: 'slip between its shots.',
  },
  teeming: {
    does: ({ kind, everyTicks }, rules) =>
      `It breeds a ${rowOf(rules, kind).name} every ${formatSeconds(everyTicks)}.`,
    advice: 'kill it before its brood.',
  },
};

export function hazardWords<Id extends HazardId>(rules: Rules, id: Id): ThreatWords {
  const row = ascentOf(rules).threats.hazards[id];
  return { name: row.name, does: HAZARDS[id].does(row, rules), advice: HAZARDS[id].advice };
}

export function modifierWords<Id extends ModifierId>(rules: Rules, id: Id): ThreatWords {
  const row = ascentOf(rules).threats.elites.modifiers[id];
  return { name: row.name, does: MODIFIERS[id].does(row, rules), advice: MODIFIERS[id].advice };
}
