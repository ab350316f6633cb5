import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { createLuck, type Seeds } from '../../../engine/luck.ts';
import type { Options } from '../rules/ascent.ts';
import type { Rules } from '../rules/index.ts';
import { varied } from '../rules/varied.ts';
import { arenaForWave } from './arena.ts';
import { ascentSystems } from './ascent/link.ts';
import { musterCompanions } from './companions.ts';
import { FLOOR } from './physics.ts';
import type { Player, State, Stats } from './state.ts';
import { powersWith, statsWith } from './stats.ts';
import { planWave } from './waves.ts';

const FRACTIONAL = [
  ...MOVER_FIELDS,
  'aim',
  'health',
  'quills',
  'reloadTicks',
  'knockback',
  'landingSpeed',
];

function createPlayer({ world, player }: Rules, stats: Stats): Player {
  const x = world.width / 2;
  const y = world.floorY - player.height / 2;
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width: player.width,
    height: player.height,
    surface: FLOOR,
    lastSurface: FLOOR,
    aim: 0,
    health: stats.maxHealth,
    quills: stats.maxQuills,
    shields: stats.shields,
    invincibleTicks: 0,
    regenDelayTicks: 0,
    reloadTicks: 0,
    ledgeGraceTicks: 0,
    jumpBufferTicks: 0,
    jumping: false,
    knockback: 0,
    landingSpeed: 0,
    previousButtons: 0,
  };
}

export function createState(ruleSet: Rules, seeds: Seeds, options: Options): State {
  const rules = varied(ruleSet, options);
  const luck = createLuck(seeds, rules.compat);
  const ascent = rules.ascent ? ascentSystems().createAscent(rules.ascent, options) : null;
  const stats = allowFractions(statsWith(rules, {}, ascent?.hero));
  const state: State = {
    rules,
    random: luck.random,
    deal: luck.deal,
    clock: 0,
    score: 0,
    level: 1,
    xp: 0,
    arena: arenaForWave(rules, luck, options.level),
    wave: allowFractions(planWave(rules, luck, options.level, ascent?.perils), [
      'nextArrivalTicks',
    ]),
    player: allowFractions(createPlayer(rules, stats), FRACTIONAL),
    build: {},
    stats,
    powers: powersWith(rules, {}, ascent?.hero),
    companions: [],
    quills: [],
    arrivals: [],
    enemies: [],
    nextEnemyId: 1,
    shots: [],
    menaces: [],
    drops: [],
    offer: null,
    queuedOffers: [],
    swarmOfferAt: null,
    death: null,
    tally: allowFractions({
      kills: 0,
      picks: 0,
      volleys: 0,
      damageDealt: 0,
      damageTaken: 0,
      offers: { wave: 0, level: 0, chest: 0, boss: 0 },
      fightingTicks: 0,
      emptyTicks: 0,
    }),
    ledger: { open: {}, settled: {} },
    ascent,
    events: [],
  };
  musterCompanions(state);
  return state;
}
