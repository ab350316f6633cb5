/** Plays a scene with scripted input, and reports what was seen. */
import type { Point } from '../../../../engine/collision.ts';
import { type Input, NO_INPUT } from '../../../../engine/input.ts';
import { at } from '../../../../engine/lists.ts';
import { atan2 } from '../../../../engine/maths.ts';
import { FIRE, JUMP, PICK } from '../buttons.ts';
import { damageEnemy } from '../enemy-damage.ts';
import type { EventOf, EventType, GameEvent } from '../events.ts';
import type { Enemy, EnemyAction, Offer, OfferSource, State } from '../state.ts';
import { step } from '../step.ts';
import { PLENTY } from './scene.ts';

/** Ticks in a second. */
export const SECOND = 60;

export const WAIT: Input = NO_INPUT;
export const LEFT: Input = { ...WAIT, moveX: -1 };
export const RIGHT: Input = { ...WAIT, moveX: 1 };
export const DOWN: Input = { ...WAIT, moveY: 1 };
export const HOLD_JUMP: Input = { ...WAIT, buttons: JUMP };
export const FIRE_RIGHT: Input = fire(0);
export const FIRE_UP: Input = fire(-Math.PI / 2);

export function fire(aim: number): Input {
  return { ...WAIT, aim, buttons: FIRE };
}

export function fireAt({ player }: State, target: Point): Input {
  return fire(atan2(target.y - player.y, target.x - player.x));
}

export function pickAt(index: number): Input {
  return { ...WAIT, buttons: at(PICK, index) };
}

/** One input held throughout, or a function that is asked before each tick. */
export type Script = Input | (() => Input);

type Timed<Event> = Event & { readonly clock: number };
export type Log = Timed<GameEvent>[];

export function tick(state: State, script: Script = WAIT): void {
  step(state, typeof script === 'function' ? script() : script);
}

export function play(state: State, ticks: number, script: Script = WAIT): Log {
  let left = ticks;
  return playUntil(state, () => left-- <= 0, script, ticks);
}

/** Fails the test if it takes more than `limit` ticks. */
export function playUntil(
  state: State,
  isDone: () => unknown,
  script: Script = WAIT,
  limit: number = 120 * SECOND,
): Log {
  const log: Log = [];
  for (let ticks = 0; !isDone(); ticks++) {
    if (ticks >= limit) throw new Error(`Still waiting after ${limit} ticks for ${isDone}`);
    tick(state, script);
    for (const event of state.events) log.push({ ...event, clock: state.clock });
  }
  return log;
}

export function ticksUntil(state: State, isDone: () => unknown, script: Script = WAIT): number {
  const start = state.clock;
  playUntil(state, isDone, script);
  return state.clock - start;
}

export function eventsOf<Type extends EventType>(log: Log, type: Type): Timed<EventOf<Type>>[] {
  return log.filter((event) => event.type === type) as unknown as Timed<EventOf<Type>>[];
}

export function beginningsOf(log: Log, action: EnemyAction): Timed<EventOf<'enemyActed'>>[] {
  return eventsOf(log, 'enemyActed').filter((event) => event.action === action);
}

/** Plays on until an event of this type, and returns it. */
export function nextEvent<Type extends EventType>(
  state: State,
  type: Type,
  script: Script = WAIT,
): Timed<EventOf<Type>> {
  state.events = [];
  const log = playUntil(state, () => state.events.some((event) => event.type === type), script);
  return at(eventsOf(log, type), 0);
}

/** The ticks from each event to the next. */
export function gapsBetween(events: readonly { clock: number }[]): number[] {
  return events.slice(1).map((event, index) => event.clock - at(events, index).clock);
}

/** What `read` gives after each tick. */
export function trace<Value>(
  state: State,
  ticks: number,
  read: () => Value,
  script: Script = WAIT,
): Value[] {
  return Array.from({ length: ticks }, () => {
    tick(state, script);
    return read();
  });
}

/** In px/s, from how far the body really moves in the next tick. */
export function measureSpeed(state: State, body: Point, script: Script = WAIT): number {
  const { x, y } = body;
  tick(state, script);
  return Math.hypot(body.x - x, body.y - y) * SECOND;
}

/** Fires one volley and waits until the player's quills are gone. */
export function shootOnce(state: State, input: Input = FIRE_RIGHT): Log {
  state.player.reloadTicks = 0;
  const firing = play(state, 1, input);
  const isOver = (): boolean => state.quills.every(({ owner }) => owner !== 'player');
  return [...firing, ...playUntil(state, isOver)];
}

/** A volley every tick from a full coat, for tests that need thousands. */
export function barrage(state: State, input: Input = FIRE_RIGHT): Script {
  return (): Input => {
    state.player.reloadTicks = 0;
    state.player.quills = state.stats.maxQuills;
    return input;
  };
}

/** Kills without a fight. It may take a boss several calls, as it would take several hits. */
export function smite(state: State, enemy: Enemy): void {
  damageEnemy(state, enemy, PLENTY * PLENTY, false);
}

/** Kills whatever shows itself and takes the first card, for tests about the course of a run. */
export function conquer(state: State): () => Input {
  return (): Input => {
    if (state.offer) return pickAt(0);
    state.player.invincibleTicks = Infinity;
    for (const enemy of state.enemies) smite(state, enemy);
    return WAIT;
  };
}

/** Draws offers one after another, and takes no card. */
export function drawOffers(state: State, source: OfferSource, count: number): Offer[] {
  return Array.from({ length: count }, () => {
    state.queuedOffers.push(source);
    tick(state);
    const { offer } = state;
    if (!offer) throw new Error('No offer opened');
    state.offer = null;
    return offer;
  });
}
