import { createEyes, type Sighting } from '../../../engine/bots/eyes.ts';
import { Hands } from '../../../engine/bots/hands.ts';
import type { HumanLimits } from '../../../engine/bots/limits.ts';
import type { Bot } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { createRandom, type Seed } from '../../../engine/random.ts';
import { seconds } from '../../../engine/time.ts';
import { isRush } from '../sim/rush/state.ts';
import type { State } from '../sim/state.ts';
import { type Tastes, TO_CLEAR } from './aim.ts';
import { DEVICES, type DeviceName } from './devices.ts';
import { Judgement } from './judgement.ts';
import { type Observation, observe } from './observation.ts';
import type { Chooser } from './rush/choices.ts';
import { rushLore } from './rush/link.ts';
import { chooseStance } from './stance.ts';

export interface Style {
  readonly device: DeviceName;
  readonly tastes: Tastes;
  /** For Rush's forks and offers. */
  readonly choose: Chooser;
}

export const USUAL_STYLE: Style = {
  device: 'mouse',
  tastes: TO_CLEAR,
  choose: (state, choice) => rushLore().answerChoice(state, choice),
};

const THINK_TICKS = 3;
/** It looks at the table for this long before a serve, and waits for a good one at most so long. */
const SERVE_WAIT = [seconds(0.5), seconds(2.5)] as const;

/**
 * It sees balls, drops and attacks late, and misjudges a ball's heading. Its own paddle and the
 * parts that it has seen it knows at once, as a player does.
 */
export function createStyledBot(limits: HumanLimits, seed: Seed, style: Style): Bot<State> {
  const random = createRandom(seed);
  const eyes = createEyes(limits, observe);
  const hands = new Hands(limits, random);
  const device = DEVICES[style.device](hands);
  const judgement = new Judgement(limits, style.tastes, device.aimShare, random);
  let tick = 0;
  let heldTicks = 0;
  let wantedX: number | undefined;

  function choosePlace(state: State, { observation, age }: Sighting<Observation>): number {
    const catches = observation.balls
      .map((ball) => judgement.catchOf(state, ball, age))
      .filter(({ ticks }) => ticks >= 0);
    const arrivals = observation.arrivals
      .map((arrival) => ({ ...arrival, ticks: arrival.ticks - age }))
      .filter(({ ticks, lingers }) => ticks + lingers >= 0);
    const place = chooseStance(state, catches, arrivals, device.dashTicks);
    if (!isRush(state) || catches.length === 0) return place;
    return (
      place +
      rushLore().flickOf(state, Math.min(...catches.map(({ ticks }) => ticks)) - hands.lagTicks)
    );
  }

  function wantsServe(state: State): boolean {
    const hold = state.table.balls.find((ball) => ball.hold?.by === 'paddle')?.hold;
    heldTicks = hold ? heldTicks + THINK_TICKS : 0;
    if (hold?.by !== 'paddle' || heldTicks < SERVE_WAIT[0] || hands.busy) return false;
    return heldTicks >= SERVE_WAIT[1] || judgement.likesServe(state, hold, hands.lagTicks);
  }

  function play(state: State): Input {
    if (isRush(state) && state.rush.choice) {
      return { ...NO_INPUT, buttons: style.choose(state, state.rush.choice) };
    }
    const sighting = eyes(state);
    const thinks = sighting && tick++ % THINK_TICKS === 0;
    if (thinks) {
      judgement.glimpse(state);
      wantedX = choosePlace(state, sighting);
    }
    return device.act(state, wantedX ?? state.paddle.x, Boolean(thinks) && wantsServe(state));
  }

  return { play };
}

export function createBot(limits: HumanLimits, seed: Seed): Bot<State> {
  return createStyledBot(limits, seed, USUAL_STYLE);
}
