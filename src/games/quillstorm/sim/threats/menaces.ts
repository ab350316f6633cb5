/** Marked places that then hurt: the one way in which hazards and most new attacks do harm. */
import {
  distanceToBox,
  overlaps,
  type Point,
  rememberPlace,
} from '../../../../engine/collision.ts';
import { allowFractions } from '../../../../engine/fractions.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { TICK_SECONDS } from '../../../../engine/time.ts';
import type { HazardId } from '../../rules/ascent.ts';
import type { MenaceRow } from '../../rules/menaces.ts';
import { emit } from '../events.ts';
import { hurtPlayer } from '../player-health.ts';
import { hazardDamageScale } from '../scaling.ts';
import type { Enemy, Harm, State } from '../state.ts';
import type { Menace } from './state.ts';

export type Source = Enemy | HazardId;

/** Where a menace is and what it does there. What is left out is its row's, or nothing. */
export interface Placing extends Point {
  readonly lifeTicks: number;
  readonly width?: number;
  readonly height?: number;
  readonly vx?: number;
  readonly vy?: number;
  readonly damageFactor?: number;
  readonly stripsShields?: boolean;
}

export function addMenace(state: State, source: Source, row: MenaceRow, placing: Placing): void {
  const { x, y, damageFactor = 1 } = placing;
  const isHazard = typeof source === 'string';
  const harm: Harm = isHazard
    ? { by: source, attack: 'hazard' }
    : { by: source.kind, attack: row.id };
  const scale = isHazard ? hazardDamageScale(state) : source.damageScale;
  const menace: Menace = {
    x,
    y,
    previousX: x,
    previousY: y,
    vx: placing.vx ?? 0,
    vy: placing.vy ?? 0,
    width: Math.max(row.width, placing.width ?? 0),
    height: Math.max(row.height, placing.height ?? 0),
    row,
    harm,
    damage: row.damage * scale * damageFactor,
    stripsShields: placing.stripsShields ?? false,
    casterId: isHazard || source.health === 0 ? 0 : source.id,
    warningTicks: row.warningTicks,
    lifeTicks: Math.max(1, Math.ceil(placing.lifeTicks)),
  };
  state.menaces.push(allowFractions(menace));
  state.events.push({ type: 'menaceMarked', x, y, menace: row.id });
}

export function stepMenaces(state: State): void {
  if (state.menaces.length === 0) return;
  for (const menace of state.menaces) {
    rememberPlace(menace);
    if (menace.warningTicks > 0) warn(state, menace);
    else strike(state, menace);
  }
  removeWhere(state.menaces, ({ lifeTicks }) => lifeTicks === 0);
}

function tell(state: State, type: 'menaceBegan' | 'menaceEnded', menace: Menace): void {
  const { x, y, width, row } = menace;
  state.events.push({ type, x, y, width, menace: row.id });
}

function isCalledOff({ enemies }: State, { casterId }: Menace): boolean {
  return casterId !== 0 && !enemies.some(({ id, frozenTicks }) => id === casterId && !frozenTicks);
}

function warn(state: State, menace: Menace): void {
  if (isCalledOff(state, menace)) menace.lifeTicks = 0;
  else if (--menace.warningTicks === 0) tell(state, 'menaceBegan', menace);
}

function strike(state: State, menace: Menace): void {
  const { player } = state;
  menace.x += menace.vx * TICK_SECONDS;
  menace.y += menace.vy * TICK_SECONDS;
  if (--menace.lifeTicks === 0) tell(state, 'menaceEnded', menace);

  const touches = menace.row.isRound
    ? distanceToBox(menace, player) <= menace.width / 2
    : overlaps(menace, player);
  if (!touches || player.invincibleTicks > 0) return;
  if (menace.stripsShields && player.shields > 0) {
    player.shields = 0;
    emit(state, 'shieldBroke', player);
  }
  hurtPlayer(state, menace.damage, menace.harm);
}
