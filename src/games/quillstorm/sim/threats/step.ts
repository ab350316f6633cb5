/** Where Ascent's threats join the tick. */
import type { Input } from '../../../../engine/input.ts';
import type { BossRow } from '../../rules/enemies.ts';
import { isBoss } from '../../rules/roles.ts';
import type { AscentState } from '../ascent/state.ts';
import type { Enemy } from '../state.ts';
import { regrowBranches } from './crumbling.ts';
import { stepElites } from './elites.ts';
import { stepHazards } from './hazards.ts';
import { stepMenaces } from './menaces.ts';
import { summon } from './summons.ts';

export function stepThreats(state: AscentState, input: Input): void {
  const { ascent, wave, player } = state;
  if (wave.stage !== 'fighting') return;
  // Running against a wall is standing still.
  const isRunning = input.moveX !== 0 && player.x !== player.previousX;
  const isStill = !isRunning && ascent.stance.rollTicks === 0;
  ascent.stillTicks = isStill ? ascent.stillTicks + 1 : 0;

  stepMenaces(state);
  stepHazards(state);
  stepElites(state);
  if (ascent.perils.escortsBosses) callEscorts(state);
}

function callEscorts(state: AscentState): void {
  const boss = state.enemies.find((enemy): enemy is Enemy<BossRow> => isBoss(enemy.row));
  const escort = boss?.row.escort;
  if (!boss || !escort) return;
  // The first come half way through the first spell.
  const isDue = state.wave.ticks % escort.everyTicks === Math.floor(escort.everyTicks / 2);
  if (isDue) summon(state, boss, escort.kind, escort.count);
}

/** As a wave is cleared. */
export function calmThreats(state: AscentState): void {
  state.menaces.length = 0;
  state.ascent.gust = null;
  regrowBranches(state, () => true);
}
