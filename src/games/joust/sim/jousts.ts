/** What happens when riders meet. */
import { at } from '../../../engine/lists.ts';
import { type Sign, signOf } from '../../../engine/maths.ts';
import { killPlayer, unhorseEnemy, unhorsePlayer } from './defeats.ts';
import { emit } from './events.ts';
import { slide } from './physics.ts';
import { isRiding, joustResult } from './queries.ts';
import type { Enemy, Player, Rider, State } from './state.ts';
import { bodiesTouch, offsetAcross } from './wrap.ts';

export function resolveJousts(state: State): void {
  const { players, enemies, rules } = state;
  for (const player of players) {
    // Backwards, because a beaten enemy leaves the list.
    for (let index = enemies.length - 1; index >= 0 && isRiding(player); index--) {
      const enemy = enemies[index] as Enemy;
      if (bodiesTouch(rules.world, player, enemy)) joust(state, player, enemy);
    }
  }

  const first = at(players, 0);
  const second = players[1];
  if (second && isRiding(first) && isRiding(second) && bodiesTouch(rules.world, first, second)) {
    duel(state, first, second);
  }
  jostleEnemies(state);
}

function joust(state: State, player: Player, enemy: Enemy): void {
  const result = joustResult(state.rules, player, enemy);
  if (result === 'win') {
    unhorseEnemy(state, enemy, player);
    hop(state, player);
  } else if (result === 'tie') {
    enemy.facing = part(state, player, enemy);
  } else if (player.safeTicks === 0) {
    killPlayer(state, player, enemy.kind);
    hop(state, enemy);
  }
}

function duel(state: State, first: Player, second: Player): void {
  // Safety works both ways here, or coming back would be a free shot at the other player.
  if (first.safeTicks > 0 || second.safeTicks > 0) return;
  const result = joustResult(state.rules, first, second);
  if (result === 'tie') {
    part(state, first, second);
    return;
  }
  const winner = result === 'win' ? first : second;
  unhorsePlayer(state, winner === first ? second : first, winner);
  hop(state, winner);
}

export function hop(state: State, winner: Rider): void {
  winner.vy = Math.min(winner.vy, state.rules.flight.victoryHop);
}

/** Throws tied riders apart, and gives the way that the second one goes. */
export function part(state: State, first: Rider, second: Rider): Sign {
  const { world, flight } = state.rules;
  const offset = offsetAcross(world, first.x, second.x);
  const side = signOf(offset);
  const overlap = (): number =>
    flight.width + flight.partingGap - Math.abs(offsetAcross(world, first.x, second.x));
  state.tally.ties++;
  emit(state, 'clashed', { x: first.x + offset / 2, y: (first.y + second.y) / 2 });

  // Each gives way by half, unless a ledge stops one, and then the other makes up for it.
  slide(state, first, (-side * overlap()) / 2, 0);
  if (slide(state, second, side * overlap(), 0)) slide(state, first, -side * overlap(), 0);
  first.vx = -side * flight.tieSpeed;
  second.vx = side * flight.tieSpeed;
  return side;
}

/** Enemies that fly into each other turn away, so that they do not travel as one. */
function jostleEnemies(state: State): void {
  const { enemies, rules } = state;
  for (let index = 1; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = enemies[earlier] as Enemy;
      if (bodiesTouch(rules.world, enemy, other)) jostle(state, enemy, other);
    }
  }
}

function jostle(state: State, enemy: Enemy, other: Enemy): void {
  const offset = offsetAcross(state.rules.world, enemy.x, other.x);
  const side = signOf(offset);
  const isClosing = (enemy.vx - other.vx) * side > 0;
  enemy.facing = signOf(-side);
  other.facing = side;
  if (!isClosing) return;
  enemy.vx = -side * Math.abs(enemy.vx);
  other.vx = side * Math.abs(other.vx);
  emit(state, 'jostled', { x: enemy.x + offset / 2, y: (enemy.y + other.y) / 2 });
}
