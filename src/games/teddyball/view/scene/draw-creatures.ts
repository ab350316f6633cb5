/** Enemies, and the power-ups that fall among them. */
import { frameAt, freshness, pulse, shownAt } from '../../../../kit/picture/motion.ts';
import type { Enemy } from '../../sim/state.ts';
import { POWER_UP_ART, POWER_UP_COLOURS } from '../art/badges.ts';
import { DANGER, NIGHT } from '../art/colours.ts';
import { DRAWN } from '../art/design.ts';
import { ENEMY_LOOKS } from '../art/enemies.ts';
import { LIGHTS } from '../art/lights.ts';
import { type Painting, put, putTinted, shine } from './painting.ts';

const FADED_ALPHA = 0.28;
const PIP_SPACING = 9;

export function drawEnemies(painting: Painting): void {
  for (const enemy of painting.state.table.enemies) drawEnemy(painting, enemy);
}

function drawEnemy(painting: Painting, enemy: Enemy): void {
  const { state, sprites, things, lights } = painting;
  const { habits } = state.rules;
  const look = ENEMY_LOOKS[enemy.kind];
  const { x, y } = shownAt(enemy, painting.blend);
  const cycles = enemy.age / look.cycleTicks;
  const hop = look.hop * Math.max(0, Math.sin(cycles * 2 * Math.PI));
  const place = { x, y: y - hop };
  const art = frameAt(sprites.framesOf(enemy.kind), cycles);
  const arrived = Math.min(1, 1 + enemy.age / habits.arrivalTicks);
  const alpha = enemy.faded ? FADED_ALPHA : arrived;
  const hit = freshness(painting.clock, enemy.hitAt, habits.immuneTicks);
  const size = 0.5 + 0.5 * arrived;
  const scaleX = (enemy.width / look.width) * (1 + hit * 0.25);
  const scaleY = (enemy.height / look.height) * (1 - hit * 0.2);

  // A dark halo sets it apart from the bricks that it passes over.
  const halo = { reach: enemy.width * 1.15, reachY: enemy.height * 1.4, colour: NIGHT, alpha };
  shine(things, 'glow', place, halo);
  shine(things, 'glow', place, halo);
  put(things, art, place)
    .scaled(size * scaleX, size * scaleY)
    .faded(alpha);
  if (hit > 0)
    put(lights, art, place)
      .scaled(scaleX, scaleY)
      .faded(hit * 2);

  if (enemy.health === enemy.rules.health) return;
  for (let pip = 0; pip < enemy.health; pip++) {
    const above = {
      x: x + (pip - (enemy.health - 1) / 2) * PIP_SPACING,
      y: y - enemy.height / 2 - 8,
    };
    putTinted(things, LIGHTS.heart, above, DANGER, alpha).scaled(0.5);
  }
}

/** A good one sways gently, and a bad one jitters. */
export function drawDrops(painting: Painting): void {
  const { state, lights, signs, time } = painting;
  const size = state.rules.powerUps.size / DRAWN.dropSize;
  for (const drop of state.table.drops) {
    const place = shownAt(drop, painting.blend);
    const isBad = state.rules.powerUps.bad.includes(drop.kind);
    const colour = POWER_UP_COLOURS[drop.kind];
    const beat = pulse(time * 2 + drop.x);
    const tail = { x: place.x, y: place.y - 10 };
    shine(lights, 'glow', tail, { reach: 32, reachY: 50, colour, alpha: 0.5 + 0.25 * beat });
    put(signs, POWER_UP_ART[drop.kind], place)
      .scaled(size * (0.96 + 0.08 * beat))
      .turned(Math.sin(time * (isBad ? 26 : 4) + drop.x) * (isBad ? 0.12 : 0.2));
  }
}
