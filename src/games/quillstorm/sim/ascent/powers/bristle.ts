/** The Bristle family keeps its coat on, and fights with its body. */
import { distance, type Point } from '../../../../../engine/collision.ts';
import { removeWhere } from '../../../../../engine/lists.ts';
import { atan2, cos, PI, signOf, sin, TAU } from '../../../../../engine/maths.ts';
import { isBoss } from '../../../rules/roles.ts';
import { isVulnerable, nearestTarget } from '../../enemy-search.ts';
import { AIRBORNE, feetOf, keepInside } from '../../physics.ts';
import { isCoatFull, isCoatThin } from '../../stats.ts';
import { launch, ofDamage, showPower } from '../missiles.ts';
import type { AscentState } from '../state.ts';
import { foesWithin, hitWith, isDue } from './area.ts';

export function stepBristle(state: AscentState): void {
  const { powers } = state;
  if (powers.brambles > 0 && isCoatFull(state)) prick(state);
  if (powers.hackles > 0 && isCoatFull(state)) raiseHackles(state);
  if (powers.stomp > 0) stomp(state);
  if (powers.groundPound > 0 && hasLandedHard(state) && !isCoatThin(state)) pound(state);
  if (powers.briarCrown > 0) turnCrown(state);
}

function prick(state: AscentState): void {
  const { player, clock } = state;
  const { brambleReach, brambleShove, prickTicks } = state.ascent.rules.powers.bristle;
  for (const enemy of foesWithin(state, player, player.width / 2 + brambleReach)) {
    if (clock < enemy.prickedAt + prickTicks) continue;
    enemy.prickedAt = clock;
    showPower(state, 'brambles', enemy);
    hitWith(state, 'brambles', enemy);
    if (isBoss(enemy.row)) continue;
    enemy.x += signOf(enemy.x - player.x) * brambleShove;
    keepInside(state.rules.world, enemy);
  }
}

function raiseHackles(state: AscentState): void {
  const { player, powers, stats } = state;
  const { hacklesTicks, hacklesRange } = state.ascent.rules.powers.bristle;
  // Spread over the time, so that each quill is aimed afresh.
  if (!isDue(state, Math.ceil(hacklesTicks / powers.hackles))) return;
  const target = nearestTarget(state.enemies, player, hacklesRange);
  if (!target) return;

  const aim = atan2(target.y - player.y, target.x - player.x);
  launch(state, { missile: 'burst', power: 'hackles', damage: stats.damage }, player, aim);
  showPower(state, 'hackles', player);
}

function stomp(state: AscentState): void {
  const { player } = state;
  const { stompReach, stompBounceSpeed, stompSafeTicks } = state.ascent.rules.powers.bristle;
  if (player.surface !== AIRBORNE || player.vy <= 0) return;
  // A roll does not bounce off, so it would stomp the same foe on every tick.
  if (state.ascent.stance.rollTicks > 0) return;
  const underfoot = state.enemies.filter(
    (enemy) =>
      isVulnerable(enemy) &&
      Math.abs(enemy.x - player.x) < (enemy.width + player.width) / 2 + stompReach &&
      Math.abs(enemy.y - enemy.height / 2 - feetOf(player)) <= stompReach,
  );
  if (underfoot.length === 0) return;

  player.vy = -stompBounceSpeed;
  player.jumping = false;
  player.invincibleTicks = Math.max(player.invincibleTicks, stompSafeTicks);
  showPower(state, 'stomp', { x: player.x, y: feetOf(player) });
  for (const enemy of underfoot) hitWith(state, 'stomp', enemy);
}

function hasLandedHard({ player, ascent }: AscentState): boolean {
  return player.landingSpeed >= ascent.rules.powers.bristle.poundSpeed;
}

function pound(state: AscentState): void {
  const { player, powers } = state;
  const { bristle, earthshaker } = state.ascent.rules.powers;
  showPower(state, 'groundPound', { x: player.x, y: feetOf(player) }, bristle.poundRadius);
  for (const enemy of foesWithin(state, player, bristle.poundRadius)) {
    hitWith(state, 'groundPound', enemy);
  }
  if (powers.earthshaker === 0) return;

  const { rocks, spread } = earthshaker;
  const damage = ofDamage(state, powers.earthshaker);
  for (let rock = 0; rock < rocks; rock++) {
    const angle = -PI / 2 + spread * ((rock + 0.5) / rocks - 0.5);
    launch(state, { missile: 'rock', power: 'earthshaker', damage }, player, angle);
  }
  showPower(state, 'earthshaker', { x: player.x, y: feetOf(player) });
}

/** Where the crown's thorns are at this clock, which the view may give a fraction. */
export function crownPlaces({ ascent }: AscentState, centre: Point, clock: number): Point[] {
  const { thorns, orbit, turnTicks } = ascent.rules.powers.briarCrown;
  return Array.from({ length: thorns }, (_, thorn) => {
    const angle = TAU * ((clock % turnTicks) / turnTicks + thorn / thorns);
    return { x: centre.x + cos(angle) * orbit, y: centre.y + sin(angle) * orbit };
  });
}

function turnCrown(state: AscentState): void {
  const { thornRadius, cutTicks } = state.ascent.rules.powers.briarCrown;
  const { shotRadius } = state.rules.enemyCommon;
  for (const thorn of crownPlaces(state, state.player, state.clock)) {
    const shots = state.shots.length;
    removeWhere(state.shots, (shot) => distance(shot, thorn) <= thornRadius + shotRadius);
    const cut = isDue(state, cutTicks) ? foesWithin(state, thorn, thornRadius) : [];
    for (const enemy of cut) hitWith(state, 'briarCrown', enemy);
    if (cut.length > 0 || state.shots.length < shots) showPower(state, 'briarCrown', thorn);
  }
}
