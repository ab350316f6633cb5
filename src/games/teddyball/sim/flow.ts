/** How a table is won or lost, and which comes next. */

import { at } from '../../../engine/lists.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { isTarget, type Level } from '../level/level.ts';
import { createTable } from './create.ts';
import { report } from './events.ts';
import { heal, lose, narrow } from './paddle.ts';
import { build } from './parts.ts';
import { isBonus, parTicksOf } from './queries.ts';
import { rushSystems } from './rush/link.ts';
import { isRush } from './rush/state.ts';
import { pay } from './scoring.ts';
import { addServe } from './serving.ts';
import type { Clear, State, Table } from './state.ts';

function setTable(state: State, level: Level, isRestart: boolean): void {
  state.table = createTable(state.rules, level, state.score);
  addServe(state);
  report(state, 'tableSet', state.paddle, { isRestart });
}

export function loseLastBall(state: State): void {
  const { rules, table, stats } = state;
  table.combo = 0;
  if (!isBonus(table)) {
    table.ballsLost++;
    stats.ballsLost++;
    narrow(state, rules.paddle.lostBallCost, 'ball');
  }
  if (state.ending) return;

  if (table.goal === 'one-ball') {
    lose(state, 'one-ball');
  } else if (table.goal === 'flawless') {
    // The bricks come back, so their points have to go.
    state.score = table.scoreAtStart;
    setTable(state, table.level, true);
    state.table.ballsLost = table.ballsLost;
  } else {
    table.powers.fast = 0;
    addServe(state);
  }
}

export function stepGoal(state: State): void {
  const { table } = state;
  if (isBonus(table)) stepBonus(state);
  else if (table.goal === 'boss' ? !table.boss : table.targetsLeft === 0) clearLevel(state);
}

function stepBonus(state: State): void {
  const { rules, table, stats, paddle } = state;
  if (table.targetsLeft === 0) {
    for (const piece of table.level.pieces) {
      if (isTarget(piece.kind) && piece.motion === null) build(state, piece);
    }
  }

  const secondsLeft = (rules.flow.bonusTicks - table.clock) / TICKS_PER_SECOND;
  if (secondsLeft <= 0) {
    const points = state.score - table.scoreAtStart;
    stats.bonusPoints += points;
    report(state, 'bonusEnded', paddle, { points });
    // Played as a level of its own, it has no boss before it to have won the run.
    if (state.clear?.level === state.number) beginCheer(state);
    else clearLevel(state);
  } else if (secondsLeft <= rules.flow.countdownSeconds && Number.isInteger(secondsLeft)) {
    report(state, 'countedDown', paddle, { secondsLeft });
  }
}

function clearLevel(state: State): void {
  const { rules, table, stats } = state;
  const { base, perLevel } = rules.scoring.timeBonus;
  const ticksToSpare = parTicksOf(table) - table.clock;
  const secondsToSpare = Math.max(0, Math.floor(ticksToSpare / TICKS_PER_SECOND));
  const clear: Clear = {
    level: state.number,
    ticks: table.clock,
    timeBonus: pay(state, secondsToSpare * (base + perLevel * table.level.difficulty)),
    keptBall: table.ballsLost === 0,
    beatPar: ticksToSpare > 0,
  };
  state.clear = clear;
  stats.levels++;
  state.won = !rules.carriesOn || state.number === (rules.rush?.stages ?? rules.levels).length;
  report(state, 'cleared', state.paddle, { clear });
  if (rules.carriesOn) heal(state, rules.paddle.clearHeal);
  if (isRush(state)) rushSystems().afterClear(state);
  beginCheer(state);
}

function beginCheer({ rules, table }: State): void {
  table.cheerTicks = rules.flow.cheerTicks;
  const { balls, enemies, drops, bolts, shots, beams, twist } = table;
  for (const things of [balls, enemies, drops, bolts, shots, beams]) things.length = 0;
  if (twist) twist.stage = 'calm';
}

function bonusStageAfter({ rules }: State, { level }: Table): Level | undefined {
  return level.goal === 'boss' ? rules.bonusStages[level.world - 1] : undefined;
}

export function stepCheer(state: State, ticksLeft: number): void {
  const { rules, table } = state;
  table.cheerTicks = ticksLeft - 1;
  if (table.cheerTicks > 0) return;

  const bonusStage = bonusStageAfter(state, table);
  if (isRush(state)) {
    rushSystems().afterCheer(state);
  } else if (bonusStage) {
    setTable(state, bonusStage, false);
  } else if (state.won) {
    state.ending = 'won';
  } else {
    state.number++;
    setTable(state, at(rules.levels, state.number - 1), false);
  }
}
