/** Measures what a build does by playing it. No probe asks the build what its figures are. */
import { at } from '../../../../engine/lists.ts';
import type { State } from '../state.ts';
import { shareOf } from './odds.ts';
import {
  addDrop,
  addDummy,
  addIdle,
  damageTo,
  EYE_Y,
  protect,
  range,
  type SceneOptions,
  scene,
} from './scene.ts';
import {
  barrage,
  eventsOf,
  FIRE_RIGHT,
  FIRE_UP,
  HOLD_JUMP,
  type Log,
  measureSpeed,
  play,
  playUntil,
  RIGHT,
  SECOND,
  smite,
  tick,
  trace,
} from './script.ts';

type Upgrades = readonly string[];

/** How many hits or kills the odds are taken from. */
export const TRIALS = 2500;

/** The player stands at x = 200, and companions hold their fire. */
function shootingRange(upgrades: Upgrades, rules: SceneOptions['rules'] = {}): State {
  return protect(scene({ upgrades, x: 200, rules: { companions: { range: 0 }, ...rules } }));
}

/** Fires, and follows only the quill on the aim line to its end. */
function followOneQuill(state: State): Log {
  tick(state, FIRE_RIGHT);
  state.quills.splice(1);
  return playUntil(state, () => state.quills.length === 0);
}

/** The largest value for which something still holds, to a hundredth. */
function largest(low: number, high: number, holds: (value: number) => boolean): number {
  if (high - low < 0.01) return low;
  const middle = (low + high) / 2;
  return holds(middle) ? largest(middle, high, holds) : largest(low, middle, holds);
}

/** The health that each of many hits takes. A fan is opened so wide that only one quill hits. */
function sampleHits(upgrades: Upgrades, count: number): number[] {
  const state = shootingRange(upgrades, { quills: { fanAngle: 1.5 } });
  const dummy = addDummy(state, 240);
  return range(1, count).map(() => {
    dummy.health = dummy.maxHealth;
    tick(state, barrage(state));
    state.quills.length = 0;
    return damageTo(dummy);
  });
}

function damage(upgrades: Upgrades): number {
  return Math.min(...sampleHits(upgrades, 30));
}

function critChance(upgrades: Upgrades): number {
  const plain = damage(upgrades);
  return shareOf(sampleHits(upgrades, TRIALS), (hit) => hit > plain * 1.5);
}

/** Vital Points lends any build some crits to measure. */
function critDamage(upgrades: Upgrades): number {
  const hits = sampleHits([...upgrades, 'Vital Points'], 150);
  return Math.max(...hits) / Math.min(...hits);
}

function volleysPerSecond(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  const log = playUntil(state, () => state.tally.volleys === 25, FIRE_UP);
  const volleys = eventsOf(log, 'fired');
  return (24 * SECOND) / (at(volleys, 24).clock - at(volleys, 0).clock);
}

function quillsPerVolley(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  tick(state, FIRE_UP);
  return state.quills.length;
}

function quillSpeed(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  tick(state, FIRE_UP);
  return measureSpeed(state, at(state.quills, 0));
}

/** Twice the widest gap at which a passing quill still grazes a target. */
function quillThickness(upgrades: Upgrades): number {
  function grazes(gap: number): boolean {
    const state = shootingRange(upgrades);
    const dummy = addDummy(state, 300, EYE_Y - 14 - gap);
    // Homing quills ignore what they cannot hurt.
    dummy.invulnerableTicks = Infinity;
    tick(state, FIRE_RIGHT);
    state.quills.splice(1);
    return eventsOf(play(state, 10), 'blocked').length > 0;
  }
  return 2 * largest(0, 10, grazes);
}

function enemiesPierced(upgrades: Upgrades): number {
  const state = shootingRange(upgrades, { quills: { blastDamageShare: 0 } });
  const row = range(0, 11).map((index) => addDummy(state, 300 + 60 * index));
  followOneQuill(state);
  return row.filter((dummy) => damageTo(dummy) > 0).length - 1;
}

function bounces(upgrades: Upgrades): number {
  const state = shootingRange(upgrades, { quills: { lifeTicks: 60 * SECOND } });
  return eventsOf(followOneQuill(state), 'bounced').length;
}

/** Radians turned in a second, with full homing set to one. */
function homing(upgrades: Upgrades): number {
  const state = shootingRange(upgrades, { quills: { homingTurnRate: 1 } });
  addDummy(state, 300, EYE_Y - 200);
  tick(state, FIRE_RIGHT);
  const quill = at(state.quills, 0);
  const heading = (): number => Math.atan2(quill.y - quill.previousY, quill.x - quill.previousX);
  const before = heading();
  tick(state);
  return (before - heading()) * SECOND;
}

/** How far above a hit a bystander's feet can be, and still be hurt. */
function blastRadius(upgrades: Upgrades): number {
  function reaches(gap: number): boolean {
    const state = shootingRange(upgrades, { quills: { homingRange: 0 } });
    addDummy(state, 300);
    const bystander = addDummy(state, 280, EYE_Y - 14 - gap);
    followOneQuill(state);
    return damageTo(bystander) > 0;
  }
  return reaches(30) ? largest(30, 250, reaches) : 0;
}

function maxQuills(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  addDrop(state, 'quills', 1000);
  tick(state);
  return state.player.quills;
}

function quillsRegrownPerSecond(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  state.player.quills = 15;
  play(state, SECOND);
  return state.player.quills - 15;
}

function standUntilDead(upgrades: Upgrades): Log {
  const state = scene({ upgrades });
  addDummy(state, state.player.x);
  return playUntil(state, () => state.death);
}

function health(upgrades: Upgrades): number {
  return eventsOf(standUntilDead(upgrades), 'hurt').reduce((sum, { amount }) => sum + amount, 0);
}

function hitsBlocked(upgrades: Upgrades): number {
  return eventsOf(standUntilDead(upgrades), 'shieldBroke').length;
}

function lifesteal(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  const dummy = addDummy(state, 300);
  state.player.health = 1;
  followOneQuill(state);
  return (state.player.health - 1) / damageTo(dummy);
}

function runSpeed(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  return measureSpeed(state, state.player, RIGHT);
}

function jumpHeight(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  return EYE_Y - Math.min(...trace(state, SECOND, () => state.player.y, HOLD_JUMP));
}

/** Each companion fires once in two seconds. */
function companions(upgrades: Upgrades): number {
  const state = scene({ upgrades });
  const dummy = addDummy(state, 720, 500);
  play(state, 4 * SECOND);
  dummy.health = dummy.maxHealth;
  return eventsOf(play(state, 2 * SECOND), 'hit').length;
}

function chestChance(upgrades: Upgrades): number {
  const state = shootingRange(upgrades);
  const victim = addIdle(state, 'scurrier', 1000);
  return shareOf(range(1, TRIALS), () => {
    victim.health = 1;
    state.drops.length = 0;
    smite(state, victim);
    return state.drops.some(({ kind }) => kind === 'chest');
  });
}

export const PROBES = {
  damage,
  critChance,
  critDamage,
  volleysPerSecond,
  quillsPerVolley,
  quillSpeed,
  quillThickness,
  enemiesPierced,
  bounces,
  homing,
  blastRadius,
  maxQuills,
  quillsRegrownPerSecond,
  health,
  hitsBlocked,
  lifesteal,
  runSpeed,
  jumpHeight,
  companions,
  chestChance,
} satisfies Record<string, (upgrades: Upgrades) => number>;

export type Measurements = Record<keyof typeof PROBES, number>;
