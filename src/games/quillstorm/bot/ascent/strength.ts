/** A player's rough sense of how strong a build of Ascent is: what it deals times what it can take. */
import { keysOf } from '../../../../engine/lists.ts';
import { TICK_SECONDS } from '../../../../engine/time.ts';
import type { PowerId, Powers } from '../../rules/powers.ts';
import type { AscentState } from '../../sim/ascent/state.ts';
import type { State, Stats } from '../../sim/state.ts';
import { volleyCost } from '../../sim/stats.ts';

type Figures = Pick<State, 'stats' | 'powers'>;
type Worths = Readonly<Partial<Record<PowerId, number>>>;

/** For each point, in plain hits a second. */
const HITS: Worths = {
  lastStand: 0.06,
  wildShots: 0.55,
  brambles: 0.002,
  stomp: 0.0004,
  riposte: 0.006,
  hackles: 0.5,
  groundPound: 0.002,
  barbs: 0.025,
  caltrops: 0.002,
  pincushion: 0.002,
  contagion: 0.003,
  puffball: 0.008,
  shatter: 0.09,
  pounce: 0.005,
  supernova: 0.002,
  partingShot: 0.003,
  briarCrown: 0.01,
  earthshaker: 0.005,
  boomerang: 0.012,
  thunderRod: 0.014,
  hornetNest: 0.02,
  deathCap: 0.03,
  blizzard: 0.03,
  frostRay: 0.045,
  stampede: 0.015,
};

/** For each point, the share that it adds to the volleys. */
const VOLLEY_SHARES: Worths = {
  lastQuills: 0.007,
  recall: 0.009,
  secondGrowth: 0.025,
  cleanCatch: 0.004,
};

/** For each point, the share that it adds to all damage. */
const DAMAGE_SHARES: Worths = { poison: 0.007, fester: 0.009, brittle: 0.011 };

/** For each point, the share that it adds to how long the player lasts. */
const SAFETY_SHARES: Worths = {
  shedSkin: 0.002,
  brambles: 0.0006,
  stomp: 0.0002,
  quillMail: 0.011,
  chill: 0.008,
  freeze: 0.008,
  fetch: 0.0001,
  guard: 0.09,
  briarCrown: 0.0015,
  blizzard: 0.0015,
};

/** The share of a fight that has something to shoot at. In the rest, quills regrow for nothing. */
const BUSY_SHARE = 0.7;
/** As health, over a run. */
const SHIELD_WORTH = 70;

function totalOf(worths: Worths, powers: Powers): number {
  return keysOf(worths).reduce((sum, power) => sum + powers[power] * (worths[power] ?? 0), 0);
}

function volleysPerSecond({ rules, ascent }: AscentState, stats: Stats): number {
  const regen = ascent.hero.gleaning ? rules.quills.regenPerSecond : stats.regen;
  const firing = stats.maxQuills / (volleyCost(rules, stats) * stats.fireRate);
  const regrowing = rules.quills.regenDelayTicks * TICK_SECONDS + stats.maxQuills / regen;
  return stats.fireRate * (1 - BUSY_SHARE + (BUSY_SHARE * firing) / (firing + regrowing));
}

/** What the stats multiply one quill's damage by. */
function quillFactor({ rules }: AscentState, stats: Stats): number {
  return (
    (1 + stats.critChance * (stats.critDamage - 1)) *
    (1 + Math.sqrt(stats.pierce) * 0.2 + Math.sqrt(stats.bounces) * 0.08) *
    (1 + (stats.blast > 0 ? rules.quills.blastDamageShare * (1 + stats.blast / 90) : 0)) *
    (1 + Math.sqrt(stats.homing) * 0.3) *
    (0.8 + Math.sqrt(stats.projectileSpeed / rules.quills.speed) * 0.2) *
    (0.92 + Math.sqrt(stats.projectileSize) * 0.08)
  );
}

function offenceOf(state: AscentState, { stats, powers }: Figures): number {
  const volleys = volleysPerSecond(state, stats);
  const fan = 1 + (stats.projectiles - 1) * Math.min(0.9, 0.55 + stats.homing * 0.5);
  const own = volleys * fan * quillFactor(state, stats) * (1 + totalOf(VOLLEY_SHARES, powers));

  const shots =
    1 / (state.rules.companions.shotTicks * TICK_SECONDS) + (volleys * powers.rally) / 100;
  const mimicry = powers.mimic > 0 ? (1 + powers.mimic / 100) * quillFactor(state, stats) : 1;
  const young = stats.companions * shots * mimicry * BUSY_SHARE;

  const hits = own + young + totalOf(HITS, powers);
  return stats.damage * hits * (1 + totalOf(DAMAGE_SHARES, powers));
}

function defenceOf({ rules }: AscentState, { stats, powers }: Figures): number {
  const health = stats.maxHealth + stats.shields * SHIELD_WORTH;
  const nimbleness = 0.7 + (0.3 * stats.moveSpeed) / rules.player.speed;
  return health * nimbleness * (1 + stats.lifesteal * 120 + totalOf(SAFETY_SHARES, powers));
}

export function strengthOf(state: AscentState, figures: Figures): number {
  // Killing sooner is a defence too, so offence counts for more.
  const defence = defenceOf(state, figures);
  return offenceOf(state, figures) * Math.sqrt(defence * Math.sqrt(defence));
}
