/** What the Fire Phoenix leaves on the table: fires and eggs. */
import { pulse } from '../../../../kit/picture/motion.ts';
import type { Stretch } from '../../sim/queries.ts';
import type { Egg, Fire } from '../../sim/state.ts';
import { DANGER, FIRE } from '../art/colours.ts';
import { HAZARDS, SHOTS } from '../art/hazards.ts';
import { type Painting, put, shine } from './painting.ts';

const FLAME_SPACING = 17;
/** A fire sinks over its last ticks. */
const DYING_TICKS = 20;
const EGG_RADIUS = 18;

/** A row of flames that stand on the floor, `height` times as tall as they are drawn. */
function drawFlames(painting: Painting, { x, width }: Stretch, height: number): void {
  const { state, signs, lights, time } = painting;
  const { floor } = state.rules.table;
  const count = Math.round(width / FLAME_SPACING);
  const glow = { reach: width, reachY: 45 * height, colour: FIRE, alpha: 0.8 };
  shine(lights, 'glow', { x, y: floor - 12 * height }, glow);
  for (let flame = 0; flame < count; flame++) {
    const size = height * (0.75 + 0.35 * pulse(time * 2.5 + flame * 0.38));
    signs
      .add(SHOTS.ember.art, x + width * ((flame + 0.5) / count - 0.5), floor - 10 * size)
      .scaled(Math.min(1.2, size), size);
  }
}

/** The floor smoulders. `share` is how much of the wind-up has gone by. */
export function drawFireMark(painting: Painting, stretch: Stretch, share: number): void {
  const { state, signs, time } = painting;
  const middle = { x: stretch.x, y: state.rules.paddle.y };
  const alpha = 0.2 + 0.2 * pulse(time * 2);
  shine(signs, 'block', middle, { reach: stretch.width / 2, reachY: 44, colour: DANGER, alpha });
  drawFlames(painting, stretch, 0.2 + 0.5 * share);
  put(signs, HAZARDS.target, middle);
}

export function drawFire(painting: Painting, fire: Fire): void {
  drawFlames(painting, fire, 2.3 * Math.min(1, 0.4 + fire.ticksLeft / DYING_TICKS));
}

/** It cracks and rocks ever harder, in a ring that closes as it is about to hatch. */
export function drawEgg({ glows, things, signs, time }: Painting, egg: Egg): void {
  const { radius, hatchTicks } = egg.clutch;
  const ripeness = 1 - egg.ticksLeft / hatchTicks;
  const tilt = 0.35 * ripeness * ripeness * Math.sin(time * 24);
  const size = radius / EGG_RADIUS;
  shine(glows, 'glow', egg, { reach: radius * 3, colour: FIRE, alpha: 0.4 + 0.6 * ripeness });
  put(things, HAZARDS.egg, egg).scaled(size).turned(tilt);
  if (ripeness > 0.5) put(things, HAZARDS.eggCracks, egg).scaled(size).turned(tilt);
  const reach = radius * (2.4 - 1.2 * ripeness);
  shine(signs, 'dashedRing', egg, { reach, colour: DANGER, alpha: 0.4 + ripeness }).turned(time);
}
