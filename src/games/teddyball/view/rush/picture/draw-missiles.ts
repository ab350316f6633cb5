/** Pellets, fuses and fires. They lie under the enemies, and under all that can hurt. */

import { TAU } from '../../../../../engine/maths.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import { distanceToShape } from '../../../level/layout.ts';
import type { Fire as Blaze } from '../../../sim/rush/state.ts';
import { openTargetsOf } from '../../../sim/targets.ts';
import { FIRE } from '../../art/colours.ts';
import { LIGHTS } from '../../art/lights.ts';
import { circling, put, putTinted, scatter, shine } from '../../scene/painting.ts';
import { CHARMS } from './art/charms.ts';
import { MARKS } from './art/marks.ts';
import { MISSILES, PELLETS } from './art/missiles.ts';
import { FRIENDLY_FLAME, SPARK } from './art/toys.ts';
import { colourOfSource, type RushPainting } from './looks.ts';

/** Of fires that overlap, more would show nothing more. */
const MOST_FIRES = 8;
const FIRE_FADE_TICKS = 30;
const RIM_FLAMES = 14;
const FEWEST_RIM_FLAMES = 6;

export function drawPellets({ state, things, glows, blend, time }: RushPainting): void {
  const { play, rules } = state.rush;
  for (const pellet of play.pellets) {
    const { kind, source, ticksLeft } = pellet;
    const { radius, bounces } = rules.gear.pellets[kind];
    const place = shownAt(pellet, blend);
    const angle = Math.atan2(pellet.headingY, pellet.headingX);
    const colour = colourOfSource(state.rush, source);
    // Shards may fall toward the paddle, so they tumble and dwindle, as no enemy's shot does.
    const isShard = kind === 'shard';
    const alpha = Math.min(1, ticksLeft / (bounces || isShard ? 24 : 6));
    putTinted(
      glows,
      LIGHTS.streak,
      circling(place, angle, -18),
      colour,
      (isShard ? 0.25 : 0.6) * alpha,
    )
      .scaled(bounces || isShard ? 0.8 : 1.3, radius / 2.4)
      .turned(angle);
    put(things, source === 'pachinko' ? MISSILES.pachinkoBall : PELLETS[kind].art, place)
      .scaled(radius / PELLETS[kind].radius)
      .turned(bounces || isShard ? time * 9 + angle : angle)
      .faded(alpha);
  }
}

export function drawFuses({ state, things }: RushPainting): void {
  const { play, rules } = state.rush;
  const { radius, fuseTicks } = rules.gear.blast;
  for (const fuse of play.fuses) {
    const burnt = 1 - fuse.ticksLeft / fuseTicks;
    shine(things, 'dashedRing', fuse, { reach: radius, colour: SPARK, alpha: 0.3 + 0.6 * burnt });
    const art = fuse.source === 'cherryBomb' ? CHARMS.cherry : MISSILES.bomb;
    put(things, art, fuse).scaled(1 + 0.6 * burnt);
  }
}

function flameOf({ source }: Blaze): Drawing {
  return source === 'firewall' ? MARKS.friendlyFlame : MARKS.flame;
}

/** A ring of flames at each one's true reach. */
export function drawFireGrounds({ state, ground, glows, time }: RushPainting): void {
  const { play, rules } = state.rush;
  const { left, right, ceiling } = state.rules.table;
  const { radius } = rules.gear.fire;
  const fires = play.fires.slice(-MOST_FIRES);
  const flames = Math.max(FEWEST_RIM_FLAMES, RIM_FLAMES + 1 - fires.length);
  for (const fire of fires) {
    const life = Math.min(1, fire.ticksLeft / FIRE_FADE_TICKS);
    const colour = fire.source === 'firewall' ? FRIENDLY_FLAME : FIRE;
    shine(glows, 'bubble', fire, {
      reach: radius,
      colour,
      alpha: (1.1 * life) / (1 + fires.length),
    });
    for (let flame = 0; flame < flames; flame++) {
      const place = circling(fire, fire.x + (flame * TAU) / flames, radius - 4);
      if (place.x < left || place.x > right || place.y < ceiling + 16) continue;
      const size = life * (0.55 + 0.3 * pulse(time * 2 + scatter(flame)));
      put(ground, flameOf(fire), place).scaled(size).faded(0.8);
    }
  }
}

/** Each brick that a fire reaches burns at one end, clear of its count. */
export function drawBurningBricks({ state, things, blend, time }: RushPainting): void {
  const { play, rules } = state.rush;
  if (play.fires.length === 0) return;
  for (const part of openTargetsOf(state.table)) {
    const fire = play.fires.find((each) => distanceToShape(each, part) <= rules.gear.fire.radius);
    if (!fire || part.hidden) continue;
    const { x, y } = shownAt(part, blend);
    const size = 0.7 + 0.25 * pulse(time * 2 + scatter(part.id));
    things.add(flameOf(fire), x + part.halfWidth - 10, y + 7).scaled(0.8, size);
  }
}
