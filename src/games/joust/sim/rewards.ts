/** Points and extra lives. */
import type { Player, State } from './state.ts';

/** All points pass through here. */
export function award(state: State, player: Player, points: number): void {
  const before = player.score;
  player.score += points;

  const step = state.rules.lives.bonusEveryPoints;
  if (step === null) return;
  const earned = Math.floor(player.score / step) - Math.floor(before / step);
  for (let given = 0; given < earned; given++) grantLife(state, player);
}

export function grantWaveLives(state: State): void {
  const period = state.rules.lives.bonusEveryWaves;
  if (period === null || state.wave.number % period !== 0) return;
  for (const player of state.players) grantLife(state, player);
}

function grantLife(state: State, player: Player): void {
  if (player.status === 'out' || player.lives >= (state.rules.lives.max ?? Infinity)) return;
  player.lives++;
  state.events.push({ type: 'lifeGained', x: player.x, y: player.y, player: player.id });
}
