import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { at } from '../../../engine/lists.ts';
import { createLuck, type Seeds } from '../../../engine/luck.ts';
import type { StartOptions } from '../../../engine/options.ts';
import { cellSizeOf, placeOf } from '../level/layout.ts';
import type { Level } from '../level/level.ts';
import type { Difficulty } from '../rules/difficulty.ts';
import type { Rules } from '../rules/index.ts';
import { createBoss } from './boss/boss.ts';
import { difficultyAt } from './difficulty.ts';
import { createPart } from './parts.ts';
import { addServe } from './serving.ts';
import type { State, Table } from './state.ts';
import { countTargets } from './targets.ts';
import { createTwist } from './twists.ts';

/** The level's own parts take the ids below this. */
const FIRST_FREE_ID = 1000;

export function createTable(
  rules: Rules,
  level: Level,
  scoreAtStart: number,
  difficulty: Difficulty = difficultyAt(rules.difficulty, level.difficulty),
): Table {
  const world = at(rules.worlds, level.world - 1);
  const cell = cellSizeOf(rules.table, level);
  const table: Table = {
    level,
    goal: level.goal,
    fields: level.fields.map((field) => {
      const { x, y } = placeOf(rules.table, cell, field);
      return { x, y, radius: field.radius, rate: rules.twists.fieldPace[field.pace] };
    }),
    world,
    difficulty: level.goal === 'bonus' ? { ...difficulty, healthBonus: 0 } : difficulty,
    cell,
    clock: 0,
    isStarted: false,
    motionClock: 0,
    motionLeads: level.motions.map(() => 0),
    parts: [],
    movers: [],
    targetsLeft: 0,
    openTargets: 0,
    zone: 1,
    progressAt: 0,
    balls: [],
    enemies: [],
    enemyTicks: difficulty.enemyTicks,
    arrivals: 0,
    drops: [],
    bolts: [],
    shots: [],
    beams: [],
    boss: level.goal === 'boss' ? createBoss(rules, world.id) : null,
    twist: createTwist(rules.twists, level),
    powers: { slow: 0, fast: 0, laser: 0, catch: 0, pierce: 0 },
    shields: 0,
    kickbacks: level.kickbacks.map((side) => ({ side, hitsToGo: 0 })),
    combo: 0,
    comboTicks: 0,
    ballsLost: 0,
    scoreAtStart,
    cheerTicks: null,
  };
  allowFractions(table, ['motionClock']);
  table.parts = level.pieces.map((piece, id) =>
    createPart(rules, table, piece, { id, isBuilt: false }),
  );
  table.movers = table.parts.filter(({ motion }) => motion !== null);
  countTargets(table);
  return table;
}

export function createState(rules: Rules, seeds: Seeds, options: StartOptions): State {
  const table = createTable(rules, at(rules.levels, options.level - 1), 0);
  const x = rules.table.width / 2;
  const { y } = rules.paddle;
  const { random, deal } = createLuck(seeds, rules.compat);
  const state: State = {
    rules,
    random,
    deal,
    number: options.level,
    table,
    paddle: {
      x,
      y,
      previousX: x,
      previousY: y,
      vx: 0,
      vy: 0,
      width: table.difficulty.paddleWidth,
      immuneTicks: 0,
      wasPressing: false,
    },
    score: 0,
    clear: null,
    won: false,
    ending: null,
    stats: {
      levels: 0,
      bricks: 0,
      enemies: 0,
      ballsLost: 0,
      bestCombo: 0,
      widthLost: 0,
      bonusPoints: 0,
    },
    rush: null,
    nextId: FIRST_FREE_ID,
    events: [],
  };
  allowFractions(state.paddle, [...MOVER_FIELDS, 'width']);
  addServe(state);
  return state;
}
