import { allowFractions } from '../../../../engine/fractions.ts';
import { at } from '../../../../engine/lists.ts';
import { type AscentRules, type Options, perilsAt } from '../../rules/ascent.ts';
import type { Ascent } from './state.ts';

export function createAscent(rules: AscentRules, { hero: heroId, danger = 0 }: Options): Ascent {
  const hero = rules.heroes.find(({ id }) => id === heroId) ?? at(rules.heroes, 0);
  return {
    rules,
    hero,
    danger,
    perils: perilsAt(rules, danger),
    hazards: [rules.firstHazard],
    gust: null,
    rottenBranches: [],
    stillTicks: 0,
    reward: null,
    fork: null,
    forkedAfter: 0,
    wasHit: false,
    isWon: false,
    hasStopped: false,
    rerolls: rules.draft.rerolls + (hero.extraRerolls ?? 0),
    banishes: rules.draft.banishes,
    banishedIds: [],
    redraws: 0,
    stance: allowFractions({
      rollTicks: 0,
      extraRollTicks: 0,
      rollAngle: 0,
      rolledIds: [],
      draw: 0,
      drawnTicks: 0,
      flaps: 0,
      isGliding: false,
      isDugIn: false,
      broodTurn: 0,
    }),
    volleys: 0,
    isBareArmed: true,
    skinReadyAt: 0,
    guardReadyAt: 0,
    isFiring: false,
    stuck: [],
    clouds: [],
  };
}
