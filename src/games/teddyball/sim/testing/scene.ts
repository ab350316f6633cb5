/** Tiny scenes for tests: a level's text, a ball placed by hand, and scripted input. */

import { type Input, NO_INPUT } from '../../../../engine/input.ts';
import { degrees } from '../../../../engine/maths.ts';
import { seedsNamed } from '../../../../engine/testing/seeds.ts';
import { readLevel } from '../../level/read.ts';
import type { Rules } from '../../rules/index.ts';
import { CAMPAIGN_RULES } from '../../rules/v1/index.ts';
import { createState } from '../create.ts';
import type { EventOf, EventType, GameEvent } from '../events.ts';
import type { Ball, State } from '../state.ts';
import { step } from '../step.ts';

function mustRead(text: string) {
  const { level, problems } = readLevel(text.replace(/^ +/gm, ''));
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return level;
}

/** A campaign of just this level, waiting for its first serve. Its lines may be indented. */
export function sceneOf(text: string, overrides: Partial<Rules> = {}, seed = 1): State {
  const levels = [mustRead(text)];
  const rules = { ...CAMPAIGN_RULES, levels, bonusStages: [], carriesOn: false, ...overrides };
  return createState(rules, seedsNamed(`scene ${seed}`), { level: 1, players: 1 });
}

/** Puts the first ball in flight. The angle is in degrees from straight up, clockwise. */
export function launch(state: State, x: number, y: number, angle: number): Ball {
  const ball = state.table.balls[0];
  state.table.isStarted = true;
  return Object.assign(ball, {
    x,
    y,
    hold: null,
    headingX: Math.sin(degrees(angle)),
    headingY: -Math.cos(degrees(angle)),
  });
}

/** Starts the level's clocks, with the ball left on the paddle for good. */
export function startIdle(state: State): State {
  state.table.isStarted = true;
  state.table.balls[0].hold.ticksLeft = Infinity;
  return state;
}

/** Returns the events of all those ticks. */
export function play(state: State, ticks: number, input: Partial<Input> = {}): GameEvent[] {
  const events: GameEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    step(state, [{ ...NO_INPUT, ...input }]);
    events.push(...state.events);
  }
  return events;
}

/** Plays until an event of this type, and returns it with the number of ticks that it took. */
export function playUntil<Type extends EventType>(
  state: State,
  type: Type,
  limit = 3600,
): EventOf<Type> & { ticks: number } {
  for (let ticks = 1; ticks <= limit; ticks++) {
    const event = play(state, 1).find((each) => each.type === type);
    if (event) return { ...(event as EventOf<Type>), ticks };
  }
  throw new Error(`No ${type} in ${limit} ticks`);
}

/** Drops the first ball down the drain, away from the paddle. */
export function drain(state: State): State {
  launch(state, state.paddle.x < 450 ? 700 : 200, 655, 180);
  playUntil(state, 'ballLost');
  return state;
}

/** In degrees from straight up, clockwise. */
export function angleOf({ headingX, headingY }: Ball): number {
  return (Math.atan2(headingX, -headingY) * 180) / Math.PI;
}

/** How far the first ball goes in the next tick. */
export function stepLength(state: State): number {
  const ball = state.table.balls[0];
  const { x, y } = ball;
  play(state, 1);
  return Math.hypot(ball.x - x, ball.y - y);
}
