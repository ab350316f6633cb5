import { at } from '../lists.ts';
import { milliseconds } from '../time.ts';
import { type HumanLimits, handLagMs } from './limits.ts';

export interface Sighting<Observation> {
  readonly observation: Observation;
  /** How many ticks old it is. */
  readonly age: number;
}

/** Call once a tick. Gives nothing until the first observation has had time to sink in. */
export type Eyes<State, Observation> = (state: State) => Sighting<Observation> | undefined;

const GLANCE_TICKS = 3;

/** Takes an observation every few ticks and hands it over only after the reaction time. */
export function createEyes<State, Observation>(
  limits: HumanLimits,
  observe: (state: State) => Observation,
): Eyes<State, Observation> {
  const delay = Math.round(milliseconds(limits.reactionMs - handLagMs(limits)));
  const glances: { tick: number; observation: Observation }[] = [];
  let tick = -1;

  return (state: State): Sighting<Observation> | undefined => {
    tick++;
    if (tick % GLANCE_TICKS === 0) glances.push({ tick, observation: observe(state) });
    while (glances.length > 1 && tick - at(glances, 1).tick >= delay) glances.shift();

    const oldest = at(glances, 0);
    const age = tick - oldest.tick;
    return age >= delay ? { observation: oldest.observation, age } : undefined;
  };
}
