import { distanceToBox, rememberPlace } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../../../engine/maths.ts';
import { between, chance, eitherSide } from '../../../../engine/random.ts';
import type { BurrowerRow } from '../../rules/enemies.ts';
import { AIRBORNE } from '../physics.ts';
import { hurtPlayer } from '../player-health.ts';
import type { Enemy, State } from '../state.ts';
import { chase } from './chaser.ts';
import { type Behaviour, begin, facePlayer, speedOf } from './enemy.ts';
import { faceForward, headFor, stopAtEdge, walk } from './walking.ts';

type Burrower = Enemy<BurrowerRow>;

function arrive(state: State, enemy: Burrower): void {
  const odds = enemy.row.arrivesBurrowedChance;
  if (odds && chance(state.random, odds)) begin(state, enemy, 'burrowed');
}

function step(state: State, enemy: Burrower): void {
  const { row } = enemy;
  if (enemy.action === 'burrowed') {
    headFor(enemy, state.player.x, speedOf(enemy) * row.burrowedSpeedShare);
    stopAtEdge(state, enemy);
    walk(state, enemy);
    faceForward(state, enemy);
    if (enemy.actionTicks >= row.burrowedTicks - row.warningTicks) markSpot(state, enemy);
  } else if (enemy.action === 'warning') {
    if (enemy.actionTicks >= row.warningTicks) surface(state, enemy);
  } else {
    chase(state, enemy);
    const canDig = enemy.surface !== AIRBORNE;
    if (canDig && enemy.actionTicks >= row.aboveTicks) begin(state, enemy, 'burrowed');
  }
}

/** Tunnels to beside the player, on their level, and stays there through the warning. */
function markSpot(state: State, enemy: Burrower): void {
  const { player, random } = state;
  const { min, max } = enemy.row.surfaceOffset;
  const { left, right, y } = at(state.arena.surfaces, player.lastSurface);
  const offset = eitherSide(random) * between(random, min, max);

  const lowest = left + enemy.width / 2;
  const highest = right - enemy.width / 2;
  const fits = player.x + offset >= lowest && player.x + offset <= highest;
  // A player in mid-leap can be far from the platform, so even the other side may need bringing in.
  enemy.x = clamp(player.x + (fits ? offset : -offset), lowest, highest);
  enemy.y = y - enemy.height / 2;
  enemy.vx = 0;
  enemy.vy = 0;
  enemy.surface = player.lastSurface;
  rememberPlace(enemy);
  begin(state, enemy, 'warning');
}

function surface(state: State, enemy: Burrower): void {
  const { blastRadius, blastDamage } = enemy.row;
  facePlayer(state, enemy);
  begin(state, enemy, 'move');
  state.events.push({ type: 'surfaced', x: enemy.x, y: enemy.y, radius: blastRadius });
  if (distanceToBox(enemy, state.player) <= blastRadius) {
    hurtPlayer(state, blastDamage * enemy.damageScale, { by: enemy.kind, attack: 'surfacing' });
  }
}

export const burrower: Behaviour<BurrowerRow> = { arrive, step };
