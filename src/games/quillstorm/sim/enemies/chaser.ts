import type { Enemy, State } from '../state.ts';
import type { Behaviour } from './enemy.ts';
import { faceForward, pursue } from './walking.ts';

export function chase(state: State, enemy: Enemy): void {
  pursue(state, enemy);
  faceForward(state, enemy);
}

/** The scurrier and the splitling do nothing else. */
export const chaser: Behaviour = { step: chase };
