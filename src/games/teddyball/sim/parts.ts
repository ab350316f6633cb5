/** Making a table's parts, and what they do by themselves: move, burn, spawn and reopen. */
import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { dealt } from '../../../engine/luck.ts';
import { roundHalfUp } from '../../../engine/maths.ts';
import { type Pose, poseAt, posed, shapeOf, shapesOverlap } from '../level/layout.ts';
import { isSolid, type Piece } from '../level/level.ts';
import type { Rules } from '../rules/index.ts';
import { damagePart } from './damage.ts';
import { addEnemy, pickEnemyKind } from './enemies.ts';
import { report } from './events.ts';
import { fieldRate, timeRate } from './pace.ts';
import { bossPhaseOf, roomForEnemies, wouldTrapBall } from './queries.ts';
import { NEVER, type Part, type State, type Table } from './state.ts';
import { countTargets } from './targets.ts';

const FRACTIONAL = [...MOVER_FIELDS, 'halfWidth', 'halfHeight', 'homeX', 'homeY', 'timer'];

function spawnerTicks({ parts }: Rules, table: Table): number {
  const { baseTicks, ticksLessPerLevel, leastTicks } = parts.spawner;
  return Math.max(leastTicks, roundHalfUp(baseTicks - table.level.difficulty * ticksLessPerLevel));
}

function hitsOf(table: Table, { kind, hits }: Piece): number {
  if (kind === 'spawner') return table.world.spawnerHits;
  return kind === 'brick' ? hits + table.difficulty.healthBonus : hits;
}

export function createPart(
  rules: Rules,
  table: Table,
  piece: Piece,
  origin: Pick<Part, 'id' | 'isBuilt'>,
): Part {
  const { x, y, halfWidth, halfHeight, radius } = shapeOf(
    rules.table,
    table.cell,
    piece.kind,
    piece,
  );
  const hits = hitsOf(table, piece);
  const part: Part = {
    id: origin.id,
    kind: piece.kind,
    x,
    y,
    halfWidth,
    halfHeight,
    radius,
    previousX: x,
    previousY: y,
    homeX: x,
    homeY: y,
    motion: piece.motion,
    hits: Math.min(hits, piece.hitsLeft ?? hits),
    fullHits: hits,
    baseHits: piece.hits,
    colour: piece.colour,
    drop: piece.drop,
    hidden: piece.hidden,
    zone: table.goal === 'zones' ? piece.zone : 1,
    pair: piece.pair,
    timer: piece.kind === 'spawner' ? spawnerTicks(rules, table) : 0,
    locked: 0,
    spawned: 0,
    touchedAt: NEVER,
    isBuilt: origin.isBuilt,
    isGone: false,
  };
  // Those that follow have the same layout.
  return part.id === 0 ? allowFractions(part, FRACTIONAL) : part;
}

export function hasRoomFor({ rules, table }: State, piece: Piece): boolean {
  const shape = shapeOf(rules.table, table.cell, piece.kind, piece);
  return !table.parts.some((part) => shapesOverlap(part, shape));
}

/** Puts a still piece on a table that is in play, unless a part or a ball is in its way. */
export function build(state: State, piece: Piece): void {
  const { rules, table } = state;
  const part = createPart(rules, table, piece, { id: state.nextId++, isBuilt: true });
  if (!hasRoomFor(state, piece) || wouldTrapBall(state, part)) return;
  table.parts.push(part);
  countTargets(table);
  report(state, 'built', part, { part: { ...part } });
}

/** A group moves as one, at the pace of the first field that holds any part of it. */
function leadsAfter(state: State, ticks: number): readonly number[] {
  const { rules, table } = state;
  if (!rules.compat.timeActsOnAllParts || table.fields.length === 0) return table.motionLeads;
  return table.motionLeads.map((lead, group) => {
    const held = table.movers.find((part) => part.motion === group && fieldRate(state, part) !== 1);
    return held ? lead + ticks * (fieldRate(state, held) - 1) : lead;
  });
}

/** Rather than push a ball into something else, all motion waits a tick for it to get clear. */
export function moveParts(state: State): void {
  const { rules, table } = state;
  if (table.movers.length === 0) return;
  const tempo = table.boss ? bossPhaseOf(table.boss).tempo : 1;
  const ticks = tempo * timeRate(state);
  const clock = table.motionClock + ticks;
  const leads = leadsAfter(state, ticks);
  const poses = table.level.motions.map((motion, group) =>
    poseAt(rules.table, table.cell, motion, clock + (leads[group] as number)),
  );

  let isBlocked = false;
  for (const part of table.movers) {
    const { x, y } = posed(part.homeX, part.homeY, poses[part.motion ?? 0] as Pose);
    part.previousX = part.x;
    part.previousY = part.y;
    part.x = x;
    part.y = y;
    isBlocked ||= isSolid(part.kind) && wouldTrapBall(state, part);
  }
  if (!isBlocked) {
    table.motionClock = clock;
    table.motionLeads = leads;
    return;
  }
  for (const part of table.movers) {
    part.x = part.previousX;
    part.y = part.previousY;
  }
}

function timerRate(state: State, part: Part): number {
  if (part.kind !== 'portal' && part.kind !== 'spawner') return 1;
  if (state.rules.compat.timeActsOnAllParts) return timeRate(state) * fieldRate(state, part);
  return part.kind === 'portal' ? timeRate(state) : 1;
}

export function stepPartTimers(state: State): void {
  for (const part of state.table.parts) {
    if (part.timer <= 0 || part.isGone) continue;
    part.timer = Math.max(0, part.timer - timerRate(state, part));
    if (part.timer > 0) continue;
    if (part.kind === 'explosive') damagePart(state, part, part.hits);
    if (part.kind === 'spawner') spawnFrom(state, part);
  }
}

function spawnFrom(state: State, spawner: Part): void {
  const { rules, table } = state;
  spawner.timer = spawnerTicks(rules, table);
  if (roomForEnemies(state) <= 0) return;
  // By its place, since the id of one that a boss built depends on the play before it.
  const { homeX, homeY } = spawner;
  const random = dealt(state, 'spawn', state.number, homeX, homeY, spawner.spawned++);
  addEnemy(state, pickEnemyKind(state, random), spawner, random);
}
