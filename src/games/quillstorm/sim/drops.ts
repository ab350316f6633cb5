import { distance, overlaps, type Point } from '../../../engine/collision.ts';
import { removeWhere } from '../../../engine/lists.ts';
import { length } from '../../../engine/maths.ts';
import { between, chance } from '../../../engine/random.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import type { DropKind, DropRow } from '../rules/loot.ts';
import { emit } from './events.ts';
import { AIRBORNE, fall, fly, keepInside } from './physics.ts';
import { healPlayer } from './player-health.ts';
import { isBossWave, levelCost, xpDropped } from './scaling.ts';
import type { Drop, Enemy, State } from './state.ts';
import { chestChance, gainQuills } from './stats.ts';

export function dropLoot(state: State, enemy: Enemy): void {
  const { rules, random } = state;
  if (enemy.loot === 'none') return;
  tossDrop(state, 'xp', enemy, xpDropped(rules, state.wave.number, enemy.row));
  if (chance(random, rules.loot.quillChance)) {
    tossDrop(state, 'quills', enemy, rules.loot.quillsPerPickup);
  }
  if (enemy.loot === 'chest' || chance(random, chestChance(rules, state.stats))) {
    tossDrop(state, 'chest', enemy, 1);
    emit(state, 'chestDropped', enemy);
  }
}

export function tossDrop(
  state: State,
  kind: DropKind,
  from: Point,
  amount: number,
  row: DropRow = state.rules.loot.drops[kind],
): Drop {
  const { tossSideways, tossUpward } = state.rules.loot;
  const drop: Drop = {
    x: from.x,
    y: from.y,
    previousX: from.x,
    previousY: from.y,
    vx: between(state.random, -tossSideways, tossSideways),
    vy: -tossUpward,
    width: row.width,
    height: row.height,
    surface: AIRBORNE,
    kind,
    row,
    amount,
    age: 0,
    pulled: false,
    collected: false,
  };
  keepInside(state.rules.world, drop);
  state.drops.push(drop);
  return drop;
}

export function stepDrops(state: State): void {
  const { player } = state;
  const { loot } = state.rules;
  const gathering = state.wave.stage === 'clearing';

  let isAnyGone = false;
  for (const drop of state.drops) {
    drop.previousX = drop.x;
    drop.previousY = drop.y;
    if (gathering || isInMagnetRange(drop, player)) drop.pulled = true;

    if (drop.pulled) {
      pullToPlayer(state, drop, gathering ? loot.gatherSpeed : loot.magnetSpeed);
    } else {
      drop.age++;
      if (drop.surface === AIRBORNE) tumble(state, drop);
    }
    if (overlaps(drop, player)) collect(state, drop);
    isAnyGone ||= isGone(drop);
  }
  if (isAnyGone) removeWhere(state.drops, isGone);
}

function isGone(drop: Drop): boolean {
  return drop.collected || drop.age >= drop.row.lifeTicks;
}

/** Most drops lie far off to one side, and need no square root. */
function isInMagnetRange(drop: Drop, { x, y }: Point): boolean {
  const { magnetRange } = drop.row;
  return Math.abs(x - drop.x) <= magnetRange && length(x - drop.x, y - drop.y) <= magnetRange;
}

function tumble({ rules, arena }: State, drop: Drop): void {
  const landing = fall(rules.world, arena.surfaces, drop, false);
  if (landing < rules.loot.leastBounceSpeed) return;
  drop.vy = -landing * rules.loot.bounce;
  drop.vx *= rules.loot.bounce;
  drop.surface = AIRBORNE;
}

function pullToPlayer({ player, rules }: State, drop: Drop, pull: number): void {
  const away = distance(drop, player);
  if (away === 0) return;
  // The player's own speed is added, so that no build can outrun its loot.
  const speed = Math.min(pull + Math.abs(player.vx), away / TICK_SECONDS);
  drop.vx = ((player.x - drop.x) / away) * speed;
  drop.vy = ((player.y - drop.y) / away) * speed;
  fly(rules.world, drop);
}

function collect(state: State, drop: Drop): void {
  const { kind, amount, x, y } = drop;
  drop.collected = true;
  state.events.push({ type: 'collected', x, y, kind, amount });

  if (kind === 'quills') {
    gainQuills(state, amount);
  } else if (kind === 'xp') {
    gainXp(state, amount);
  } else {
    healPlayer(state, state.rules.loot.chestHeal);
    const isBosses = state.ascent !== null && isBossWave(state.rules, state.wave.number);
    state.queuedOffers.push(isBosses ? 'boss' : 'chest');
  }
}

export function gainXp(state: State, amount: number): void {
  state.xp += amount;
  while (state.xp >= levelCost(state.rules, state.level)) {
    state.xp -= levelCost(state.rules, state.level);
    state.level++;
    state.queuedOffers.push('level');
    emit(state, 'levelledUp', state.player);
  }
}
