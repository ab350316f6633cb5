/** The one way for a player to die, and the one way for an enemy to be unhorsed. */
import { ofKind } from '../rules/enemies.ts';
import { layEgg } from './eggs.ts';
import { dismissPterodactyls } from './extras/pterodactyls.ts';
import { noteDeath, noteDuel } from './extras/special-waves.ts';
import { pays } from './queries.ts';
import { award } from './rewards.ts';
import type { DeathCause, Enemy, Player, State } from './state.ts';

export function killPlayer(state: State, player: Player, cause: DeathCause): void {
  player.lives--;
  player.status = player.lives > 0 ? 'away' : 'out';
  player.statusTicksLeft = state.rules.arrivals.awayTicks;
  player.held = false;
  player.eggsInARow = 0;
  player.lastDeath = cause;
  state.tally.livesLost++;
  const { x, y, id, facing } = player;
  state.events.push({ type: 'died', x, y, player: id, cause, facing });

  noteDeath(state);
  dismissPterodactyls(state);
  if (state.players.every(({ status }) => status === 'out')) state.ending = cause;
}

export function unhorseEnemy(state: State, enemy: Enemy, player: Player): void {
  const { scoring } = state.rules;
  const { x, y, id, kind, facing } = enemy;
  const points = pays(state.rules, enemy) ? ofKind(scoring.riders, kind) : 0;
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  state.tally.joustsWon++;
  state.events.push({ type: 'unhorsed', x, y, id, kind, facing, player: player.id, points });
  award(state, player, points);
  layEgg(state, enemy);
}

export function unhorsePlayer(state: State, loser: Player, winner: Player): void {
  const points = state.rules.scoring.otherPlayer;
  state.events.push({ type: 'duelWon', x: loser.x, y: loser.y, player: winner.id, points });
  award(state, winner, points);
  noteDuel(state, winner);
  killPlayer(state, loser, 'player');
}
