import type { Point } from '../../../../engine/collision.ts';
import { comfort } from '../../../../kit/comfort.ts';
import { frameAt, shownAt } from '../../../../kit/picture/motion.ts';
import { charges, isBoss, rowOf } from '../../rules/roles.ts';
import { isUnderground } from '../../sim/enemy-search.ts';
import { AIRBORNE } from '../../sim/physics.ts';
import type { Enemy } from '../../sim/state.ts';
import { ITEM_ART } from '../art/items/index.ts';
import { SHOT_RADIUS } from '../art/sizes.ts';
import { drawSigns, drawStuckQuills } from './enemy-signs.ts';
import { foeOf } from './foes.ts';
import { addBar, addShadow, onScreen, type Painting } from './painting.ts';
import { COLOURS } from './palette.ts';
import { ITEM } from './sprites.ts';

const FLASH_TICKS = 7;
const FLASH_OVER_AILMENT = 0.5;
const SICKLY = 0xc4ff96;
const BURROWED_ALPHA = 0.15;
/** The rolling ball is taller than the body's box, so it is lifted onto the ground. */
const BALL_RADIUS = 23;
/** In a larger crowd the shadows only merge into a stripe. */
const MOST_SHADOWS = 40;
/** In a crowd, a foe's health shows only for so long after a hit. */
const BAR_TICKS = 40;
const BOB_HEIGHT = 4;
const DEPTHS = ['back', 'middle', 'front'] as const;
/** How far a drawing reaches from its middle, as a share of its body's width. */
const DRAWN_REACH = 0.8;

export function drawEnemies(painting: Painting): void {
  const { enemies } = painting.state;
  for (const depth of DEPTHS) {
    for (const enemy of enemies) if (depthOf(enemy) === depth) drawEnemy(painting, enemy);
  }
}

/** Bosses hide nothing smaller, and nothing hides an attack. */
function depthOf(enemy: Enemy): (typeof DEPTHS)[number] {
  if (enemy.isBoss) return 'back';
  return enemy.action === 'move' ? 'middle' : 'front';
}

function rotationOf(enemy: Enemy, place: Point): number {
  if (enemy.action === 'roll') return place.x / BALL_RADIUS;
  if (enemy.action !== 'dive') return 0;
  return Math.atan2(enemy.vy * enemy.facing, enemy.vx * enemy.facing);
}

function drawEnemy(painting: Painting, enemy: Enemy): void {
  const { state, actors, lights, blend } = painting;
  const time = (enemy.frozenTicks > 0 ? 0 : painting.time) + enemy.id * 0.37;
  const place = onScreen(painting, shownAt(enemy, blend), enemy.width * DRAWN_REACH);
  const hidden = isUnderground(enemy);
  if (enemy.surface !== AIRBORNE && !hidden && state.enemies.length <= MOST_SHADOWS)
    addShadow(painting, place.x, place.y + enemy.height / 2, enemy.width);

  const look = foeOf(state.rules, enemy.kind);
  const tallness = enemy.height / look.height;
  const flash = Math.max(0, 1 - (state.clock + blend - enemy.lastHitAt) / FLASH_TICKS);
  const squash = flash * (enemy.isBoss ? 0.04 : 0.2);
  let y = place.y + (squash * enemy.height) / 2;
  if (enemy.action === 'roll') y -= BALL_RADIUS * tallness - enemy.height / 2;
  else if (enemy.row.flies) y += Math.sin(time * 5) * BOB_HEIGHT;

  const pose = look.pose(enemy, time, state);
  const rotation = rotationOf(enemy, place);
  const scaleX = enemy.facing * (1 + squash) * (enemy.width / look.width);
  const scaleY = (1 - squash) * tallness;
  if (enemy.phase > 0) drawStuckQuills(painting, enemy, { x: place.x, y }, look);
  actors
    .add(pose, place.x, y)
    .scaled(scaleX, scaleY)
    .turned(rotation)
    .tinted(ailingColourOf(enemy), hidden ? BURROWED_ALPHA : 1);

  const shine = shineOf(enemy, flash * painting.ownAlpha);
  if (shine)
    lights
      .add(pose, place.x, y)
      .scaled(scaleX, scaleY)
      .turned(rotation)
      .tinted(shine.colour, shine.alpha);

  (look.drawSigns ?? drawSigns)(painting, enemy, place, look);
  const showsHealth = painting.throng < 0.9 || state.clock - enemy.lastHitAt < BAR_TICKS;
  if (showsHealth && enemy.health < enemy.maxHealth && !hidden && !enemy.isBoss) {
    const overhead = { x: place.x, y: place.y - enemy.height / 2 - 20 };
    addBar(painting, overhead, 34, enemy.health / enemy.maxHealth, COLOURS.danger);
  }
}

function ailingColourOf({ poison, chillTicks }: Enemy): number {
  if (chillTicks > 0) return COLOURS.frost;
  return poison > 0 ? SICKLY : COLOURS.white;
}

/** The light laid over the enemy's own shape. */
function shineOf(enemy: Enemy, flash: number): { colour: number; alpha: number } | undefined {
  const isCharging = (enemy.action === 'windUp' || enemy.action === 'charge') && charges(enemy.row);
  if (isCharging) return { colour: COLOURS.danger, alpha: 1 };
  // Its ice is bright enough.
  if (enemy.frozenTicks > 0) return undefined;
  const white = flash * comfort.peek().flashes;
  if (white > FLASH_OVER_AILMENT) return { colour: COLOURS.white, alpha: white };
  // An ailment's tint only darkens, and a dark foe is hard to see.
  if (enemy.chillTicks > 0) return { colour: COLOURS.ray, alpha: 1 };
  if (enemy.poison > 0) return { colour: COLOURS.moss, alpha: 0.7 };
  return white > 0 ? { colour: COLOURS.white, alpha: white } : undefined;
}

export function drawArrivals(painting: Painting): void {
  const { state, actors, blend, time } = painting;
  for (const arrival of state.arrivals) {
    const ripeness = 1 - (arrival.ticksLeft - blend) / state.rules.waves.arrivalTicks;
    const size = (isBoss(rowOf(state.rules, arrival.kind)) ? 2.4 : 0.9) * (0.4 + 0.6 * ripeness);
    painting.glows.addGlow(ITEM.glow, arrival, 52 * size, COLOURS.danger, 0.6);
    actors
      .add(ITEM.arrival, arrival.x, arrival.y)
      .scaled(size)
      .turned(time * 7)
      .tinted(foeOf(state.rules, arrival.kind).fur, 0.5 + ripeness);
  }
}

/** Last of all, so that nothing of the player's covers one. */
export function drawShots({ state, overlay, blend, time }: Painting): void {
  const size = state.rules.enemyCommon.shotRadius / SHOT_RADIUS;
  const art = frameAt(ITEM_ART.enemyShot, time * 5);
  for (const shot of state.shots) {
    const { x, y } = shownAt(shot, blend);
    overlay.add(art, x, y).scaled(size).turned(Math.atan2(shot.vy, shot.vx));
  }
}
