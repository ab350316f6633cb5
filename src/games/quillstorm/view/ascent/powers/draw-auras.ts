/** The powers that last: around the hero, in the air, and on foes. */
import type { Point } from '../../../../../engine/collision.ts';
import { at, removeWhere } from '../../../../../engine/lists.ts';
import { seconds } from '../../../../../engine/time.ts';
import { comfort } from '../../../../../kit/comfort.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import { crownPlaces } from '../../../sim/ascent/powers/bristle.ts';
import { isUnderground } from '../../../sim/enemy-search.ts';
import { isCoatFull, isCoatThin } from '../../../sim/stats.ts';
import type { AscentPainting } from '../../pack.ts';
import { type Effects, isReeling } from '../../scene/effects.ts';
import { addBeam } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { scattered } from '../../scene/scattered.ts';
import { ITEM, RING_RADIUS } from '../../scene/sprites.ts';
import { memoryOf } from '../memory.ts';
import { BRAMBLES_RADIUS, POWER_ART, THORN_RADIUS } from './power-art.ts';

const CLOUD_FADE_TICKS = seconds(0.6);
const CLOUD_BUBBLES = 4;
const FLAKES = 34;
const RAY_FLAKES = 9;
const BOLT_SECONDS = 0.25;

function outFrom({ x, y }: Point, angle: number, reach: number): Point {
  return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
}

export function drawClouds({ state, actors, time, ownAlpha }: AscentPainting): void {
  const { clouds } = state.ascent;
  const strength = Math.sqrt(ownAlpha / Math.max(1, clouds.length / 3));
  for (const cloud of clouds) {
    const alpha = strength * Math.min(1, cloud.ticksLeft / CLOUD_FADE_TICKS);
    actors
      .add(POWER_ART.fumes, cloud.x, cloud.y)
      .scaled((2.3 * cloud.radius) / POWER_ART.fumes.width)
      .turned(time * 0.4 + cloud.x)
      .tinted(cloud.power === 'deathCap' ? COLOURS.venom : COLOURS.moss, 0.42 * alpha);
    for (let bubble = 0; bubble < CLOUD_BUBBLES; bubble++) {
      const risen = (time * 0.5 + scattered(bubble)) % 1;
      const x = cloud.x + ((bubble + 0.5) / CLOUD_BUBBLES - 0.5) * cloud.radius * 1.4;
      actors
        .add(POWER_ART.bubble, x, cloud.y - risen * cloud.radius * 0.7)
        .faded(0.7 * alpha * pulse(risen));
    }
  }
}

export function drawHeroAuras(painting: AscentPainting, { moments }: Effects): void {
  const { state, blend } = painting;
  const { powers } = state;
  if (state.death) return;
  const place = shownAt(state.player, blend);
  if (powers.blizzard > 0) drawBlizzard(painting, place);
  if (powers.frostRay > 0 && state.ascent.isFiring) drawRay(painting, place);
  // Safety that was earned shines, where that after a blow blinks.
  if (state.player.invincibleTicks > 0 && !isReeling(state, moments)) {
    painting.glows.addGlow(ITEM.glow, place, 80, COLOURS.invincible, 0.8);
  }
  if (powers.lastQuills > 0 && isCoatThin(state)) {
    painting.glows.addGlow(ITEM.glow, place, 75 + 10 * pulse(painting.time * 2), COLOURS.fire, 0.7);
  }
}

function drawBlizzard({ state, glows, time, ownAlpha }: AscentPainting, centre: Point): void {
  const { radius } = state.ascent.rules.powers.blizzard;
  glows.addGlow(ITEM.glow, centre, radius * 1.3, COLOURS.frost, 0.25);
  glows
    .add(ITEM.ring, centre.x, centre.y)
    .scaled(radius / RING_RADIUS)
    .tinted(COLOURS.frost, 0.14 * ownAlpha);
  for (let flake = 0; flake < FLAKES; flake++) {
    const out = 0.3 + 0.68 * scattered(flake);
    const angle = flake * flake + (time * 1.4) / out;
    const { x, y } = outFrom(centre, angle, out * radius);
    glows
      .add(POWER_ART.snowflake, x, y)
      .scaled(0.5 + 0.6 * out)
      .turned(angle * 2)
      .tinted(COLOURS.frost, 0.75 * ownAlpha);
  }
}

function drawRay({ state, glows, time, ownAlpha }: AscentPainting, from: Point): void {
  const { range, width } = state.ascent.rules.powers.frostRay;
  const { aim } = state.player;
  const end = outFrom(from, aim, range);
  const alpha = Math.sqrt(ownAlpha);
  addBeam(glows, from, end, width * 1.7, COLOURS.ray, 0.7 * alpha);
  addBeam(glows, from, end, width * (0.35 + 0.1 * pulse(time * 2)), COLOURS.white, 0.8 * alpha);
  glows.addGlow(ITEM.glow, end, width * 1.6, COLOURS.frost, alpha);
  for (let flake = 0; flake < RAY_FLAKES; flake++) {
    const along = (time * 1.2 + flake / RAY_FLAKES) % 1;
    const onBeam = outFrom(from, aim, along * range);
    const { x, y } = outFrom(onBeam, aim + Math.PI / 2, Math.sin(along * 14 + flake) * width * 0.7);
    glows
      .add(POWER_ART.snowflake, x, y)
      .turned(time * 5)
      .faded(alpha);
  }
}

/** What circles or guards the hero is drawn over the foes that it meets. */
export function drawDefences({ state, actors, blend, clock, time }: AscentPainting): void {
  const { powers, player, ascent } = state;
  if (state.death) return;
  const place = shownAt(player, blend);
  const { bristle, briarCrown } = ascent.rules.powers;

  if (powers.brambles > 0 && isCoatFull(state)) {
    actors
      .add(POWER_ART.brambles, place.x, place.y)
      .scaled((player.width / 2 + bristle.brambleReach) / BRAMBLES_RADIUS)
      .turned(time * 0.6)
      .faded(0.75);
  }
  if (powers.briarCrown > 0) {
    for (const { x, y } of crownPlaces(state, place, clock)) {
      actors
        .add(POWER_ART.thorn, x, y)
        .scaled(briarCrown.thornRadius / THORN_RADIUS)
        .turned(time * 9);
    }
  }
  const [guardian] = state.companions;
  if (guardian && powers.guard > 0 && state.clock >= ascent.guardReadyAt) {
    const { x, y } = shownAt(guardian, blend);
    actors.add(POWER_ART.buckler, x + guardian.facing * 13, y + 1);
  }
}

export function drawAilments(painting: AscentPainting): void {
  const { state, actors, blend, time, ownAlpha } = painting;
  for (const enemy of state.enemies) {
    if ((enemy.poison <= 0 && enemy.chillTicks === 0) || isUnderground(enemy)) continue;
    const { x, y } = shownAt(enemy, blend);
    const top = y - enemy.height / 2;
    if (enemy.frozenTicks > 0) {
      actors.add(POWER_ART.iceBlock, x, y - 5).scaled(enemy.width / 38, (enemy.height + 14) / 48);
    } else if (enemy.chillTicks > 0) {
      actors
        .add(POWER_ART.snowflake, x - enemy.width * 0.4, top - 4)
        .turned(time)
        .faded(Math.sqrt(ownAlpha));
    }
    if (enemy.poison <= 0) continue;
    // A wound that festers boils twice as hard.
    const bubbles = state.powers.fester > 0 ? 4 : 2;
    for (let bubble = 0; bubble < bubbles; bubble++) {
      const risen = (time + scattered(enemy.id + bubble)) % 1;
      actors
        .add(
          POWER_ART.bubble,
          x + ((bubble + 0.5) / bubbles - 0.5) * enemy.width,
          top + 4 - 22 * risen,
        )
        .scaled(0.5 + 0.5 * risen)
        .faded(ownAlpha * Math.min(1, 3 * (1 - risen)));
    }
  }
}

export function drawBolts({ lights, seconds: elapsed }: AscentPainting, effects: Effects): void {
  const { bolts } = memoryOf(effects);
  // A bolt shows what was struck, so even with no flashes it is only fainter.
  const strength = 0.35 + 0.65 * comfort.peek().flashes;
  for (const bolt of bolts) {
    const alpha = strength * (1 - bolt.age / BOLT_SECONDS);
    bolt.corners.slice(1).forEach((corner, index) => {
      const before = at(bolt.corners, index);
      addBeam(lights, before, corner, 18, COLOURS.ray, 0.7 * alpha);
      addBeam(lights, before, corner, 6, COLOURS.white, alpha);
    });
    bolt.age += elapsed;
  }
  removeWhere(bolts, ({ age }) => age >= BOLT_SECONDS);
}
