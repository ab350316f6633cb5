import { distanceToBox, rememberPlace } from '../../../../../engine/collision.ts';
import { type Input, isHeld } from '../../../../../engine/input.ts';
import { cos, PI, sin } from '../../../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../../../engine/time.ts';
import type { Rolling } from '../../../rules/heroes.ts';
import { FIRE } from '../../buttons.ts';
import { isSolid, isVulnerable } from '../../enemy-search.ts';
import { emit } from '../../events.ts';
import { INNATE } from '../../ledger.ts';
import { AIRBORNE, FLOOR, fall } from '../../physics.ts';
import { landHit } from '../../quill-hits.ts';
import { clickIfEmpty, fireVolley, isReloading, spendQuills } from '../../shooting.ts';
import { canShoot } from '../../stats.ts';
import { ofDamage } from '../missiles.ts';
import { lastQuillsFactor } from '../on-volley.ts';
import type { AscentState } from '../state.ts';

/** In place of running and falling. */
export function rollOn(state: AscentState, rolling: Rolling, input: Input): void {
  const { player, rules, arena } = state;
  const { stance } = state.ascent;
  const { rollAngle } = stance;
  rememberPlace(player);
  player.aim = input.aim;
  player.vx = cos(rollAngle) * rolling.speed;
  // Less what gravity is about to add.
  player.vy = sin(rollAngle) * rolling.speed - (rules.world.gravity * TICK_SECONDS) / 2;
  const isDiving = sin(rollAngle) > sin(rolling.diveAngle);
  player.landingSpeed = fall(rules.world, arena.surfaces, player, isDiving);
  if (player.surface !== AIRBORNE) player.lastSurface = player.surface;

  const meetsWall =
    player.vx < 0 ? player.x <= player.width / 2 : player.x >= rules.world.width - player.width / 2;
  if (meetsWall) stance.rollAngle = PI - stance.rollAngle;
  if (isDiving && player.surface === FLOOR) stance.rollAngle = -stance.rollAngle;
}

export function attackByRolling(state: AscentState, rolling: Rolling, input: Input): void {
  const { stance } = state.ascent;
  if (stance.rollTicks > 0) {
    bowlOver(state, rolling);
    if (stance.rollTicks === 1 && mustRollClear(state, rolling)) prolong(state, rolling);
    else if (--stance.rollTicks === 0) uncurl(state, rolling);
  } else if (!isReloading(state)) {
    state.player.reloadTicks = 0;
    if (isHeld(input, FIRE) && canShoot(state)) curlUp(state, rolling);
    else clickIfEmpty(state, input);
  }
}

function restTicks({ stats }: AscentState, { restVolleys }: Rolling): number {
  return (restVolleys * TICKS_PER_SECOND) / stats.fireRate;
}

/** At most half of the rest, so that no fire rate joins one roll's safety to the next's. */
function safeTicksAfter(state: AscentState, rolling: Rolling): number {
  return Math.min(rolling.safeAfterTicks, Math.floor(restTicks(state, rolling) / 2));
}

function curlUp(state: AscentState, rolling: Rolling): void {
  const { player } = state;
  const { ticks } = rolling;
  const { stance } = state.ascent;
  stance.rollTicks = ticks;
  stance.extraRollTicks = 0;
  stance.rollAngle = player.aim;
  stance.rolledIds = [];
  player.jumping = false;
  player.knockback = 0;
  player.invincibleTicks = Math.max(player.invincibleTicks, ticks + safeTicksAfter(state, rolling));
  player.regenDelayTicks = state.rules.quills.regenDelayTicks;
  emit(state, 'curledUp', player);
}

function bowlOver(state: AscentState, rolling: Rolling): void {
  const { player } = state;
  const { rolledIds } = state.ascent.stance;
  const reach = player.height / 2 + rolling.reach * state.stats.projectileSize;
  const met = state.enemies.filter(
    (enemy) =>
      isVulnerable(enemy) && !rolledIds.includes(enemy.id) && distanceToBox(player, enemy) <= reach,
  );
  for (const enemy of met) {
    rolledIds.push(enemy.id);
    const damage = ofDamage(state, rolling.damage) * lastQuillsFactor(state);
    landHit(state, enemy, { damage, credit: INNATE }, enemy);
  }
}

function mustRollClear({ ascent, enemies, player }: AscentState, rolling: Rolling): boolean {
  return (
    ascent.stance.extraRollTicks < rolling.mostExtraTicks &&
    enemies.some((enemy) => isSolid(enemy) && distanceToBox(player, enemy) < rolling.clearance)
  );
}

function prolong(state: AscentState, rolling: Rolling): void {
  const { ascent, player } = state;
  ascent.stance.extraRollTicks++;
  player.invincibleTicks = Math.max(player.invincibleTicks, 1 + safeTicksAfter(state, rolling));
}

function uncurl(state: AscentState, rolling: Rolling): void {
  const { player } = state;
  player.vy = Math.min(0, player.vy) * rolling.carryShare;
  player.reloadTicks = restTicks(state, rolling);
  if (canShoot(state)) fireVolley(state, player, player.aim, { worth: rolling.cost + 1 });
  spendQuills(state, rolling.cost);
}
