/** Scenes of Ascent. Cards go by their ids here, and can be given at any level. */

import { cardOf } from '../ascent/slots.ts';
import { type AscentState, isAscent } from '../ascent/state.ts';
import type { Credit } from '../ledger.ts';
import { grantUpgrade } from '../offers.ts';
import type { Enemy, State } from '../state.ts';
import { addIdle, newRun, type SceneOptions, scene, toughen } from './scene.ts';
import { eventsOf, type Log } from './script.ts';

export interface AscentOptions extends SceneOptions {
  readonly cards?: Readonly<Record<string, number>>;
}

function withCards(state: State, cards: AscentOptions['cards'] = {}): AscentState {
  if (!isAscent(state)) throw new Error('This is not Ascent');
  for (const [id, level] of Object.entries(cards)) give(state, id, level);
  return state;
}

export function give(state: State, id: string, levels = 1): void {
  for (let level = 0; level < levels; level++) grantUpgrade(state, cardOf(state.rules, id));
}

export function ascentRun(options: AscentOptions = {}): AscentState {
  return withCards(newRun({ ...options, mode: 'ascent' }), options.cards);
}

/** With no wave and no hazard. */
export function ascentScene(options: AscentOptions = {}): AscentState {
  const state = withCards(scene({ ...options, mode: 'ascent' }), options.cards);
  state.ascent.hazards = [];
  return state;
}

/** Gives an evolution, and the first level of each of its halves. */
export function evolvedScene(id: string, options: AscentOptions = {}): AscentState {
  const state = ascentScene(options);
  for (const half of cardOf(state.rules, id).evolvesFrom ?? []) give(state, half);
  give(state, id);
  return state;
}

/** A walker that stands on the floor and outlasts the test, or has this much health. */
export function addPost(state: State, x: number, health?: number): Enemy {
  return toughen(addIdle(state, 'scurrier', x), health);
}

export function setCoat(state: State, share: number): void {
  state.player.quills = state.stats.maxQuills * share;
  state.player.regenDelayTicks = Infinity;
}

/** The hits that a stat or power made, on one enemy or on any. */
export function hitsBy(log: Log, credit: Credit, enemy?: Enemy): number[] {
  return eventsOf(log, 'hit')
    .filter((hit) => hit.credit === credit && (!enemy || hit.enemyId === enemy.id))
    .map(({ amount }) => amount);
}
