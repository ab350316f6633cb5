/** Scenes of Ascent, whose numbers are read from its rules so that tuning breaks no test. */
import type { HazardId } from '../../rules/ascent.ts';
import type { ModifierId } from '../../rules/threats.ts';
import { type AscentState, isAscent } from '../ascent/state.ts';
import type { Enemy } from '../state.ts';
import { promote } from '../threats/elites.ts';
import { PLENTY, type SceneOptions, scene } from './scene.ts';

interface ThreatOptions extends SceneOptions {
  /** None, unless given. */
  readonly hazards?: readonly HazardId[];
}

/** The player outlasts the test. */
export function threatScene(options: ThreatOptions = {}): AscentState {
  const state = scene({ mode: 'ascent', ...options });
  if (!isAscent(state)) throw new Error('This is no scene of Ascent');
  state.ascent.hazards = options.hazards ?? [];
  state.player.health = PLENTY;
  return state;
}

export function makeElite(state: AscentState, enemy: Enemy, ...modifiers: ModifierId[]): Enemy {
  promote(state, enemy, modifiers);
  return enemy;
}
