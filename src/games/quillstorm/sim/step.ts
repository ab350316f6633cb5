import type { Input } from '../../../engine/input.ts';
import { removeWhere } from '../../../engine/lists.ts';
import { stepArrivals } from './arrivals.ts';
import { stepCompanions } from './companions.ts';
import { stepDrops } from './drops.ts';
import { flyShots } from './enemy-shots.ts';
import { moveEnemies, spreadCrowds, touchPlayer } from './enemy-step.ts';
import { openNextOffer, pickCard } from './offers.ts';
import { movePlayer } from './player-movement.ts';
import { flyQuills } from './quill-flight.ts';
import { regrowQuills, shoot } from './shooting.ts';
import type { State } from './state.ts';
import { canShoot } from './stats.ts';
import { startNextWave, stepWave } from './waves.ts';

export function step(state: State, input: Input): void {
  state.events = [];
  if (state.death) return;

  if (state.offer) pickCard(state, input);
  else stepWorld(state, input);

  openNextOffer(state);
  startNextWave(state);
}

function stepWorld(state: State, input: Input): void {
  const { player } = state;
  state.clock++;
  if (player.invincibleTicks > 0) player.invincibleTicks--;

  movePlayer(state, input);
  regrowQuills(state);
  shoot(state, input);
  player.previousButtons = input.buttons;
  stepCompanions(state);

  moveEnemies(state);
  flyQuills(state);
  removeWhere(state.enemies, (enemy) => enemy.health === 0);
  spreadCrowds(state);
  touchPlayer(state);
  flyShots(state);
  if (state.death) return;

  stepDrops(state);
  stepArrivals(state);
  stepWave(state);
  countFightingTime(state);
}

function countFightingTime(state: State): void {
  if (state.enemies.length === 0) return;
  state.tally.fightingTicks++;
  if (!canShoot(state)) state.tally.emptyTicks++;
}
