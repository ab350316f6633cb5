/** What perks have put on each ball. Nearly all lies under the ball, which stays white and whole. */

import { TAU } from '../../../../../engine/maths.ts';
import { rgbOf } from '../../../../../kit/picture/colour.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import type { Stamp } from '../../../../../kit/picture/stamp.ts';
import { featherPaceOf } from '../../../sim/rush/flight.ts';
import { dailyTwistsOf } from '../../../sim/rush/queries.ts';
import type { Charm, RushState, Source } from '../../../sim/rush/state.ts';
import type { Ball } from '../../../sim/state.ts';
import { DRAWN } from '../../art/design.ts';
import { LIGHTS } from '../../art/lights.ts';
import { circling, put, putTinted, QUARTER_TURN, shine } from '../../scene/painting.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { CHARMS } from './art/charms.ts';
import { MARKS } from './art/marks.ts';
import { MISSILES } from './art/missiles.ts';
import { liveliness, type RushPainting, sockColourOf } from './looks.ts';

const BLADES: Partial<Record<Source, Drawing>> = {
  buzzSaw: CHARMS.saw,
  cannon: CHARMS.shot,
  wizard: CHARMS.spell,
};
const ORBIT = 22;
const WRECKING_SCALE = 1.2;
const MOST_ORBITERS = 6;

/** Adds a drawing at the ball, at the ball's scale. */
type Attach = (art: Drawing, angle?: number, scale?: number) => Stamp;

function attacherOf({ state, signs, blend }: RushPainting, ball: Ball): Attach {
  const place = shownAt(ball, blend);
  const size = state.rules.ball.radius / DRAWN.ballRadius;
  return (art, angle = 0, scale = 1) =>
    put(signs, art, place)
      .scaled(size * scale)
      .turned(angle);
}

export function drawUnderBalls(painting: RushPainting): void {
  const { state, time } = painting;
  const { power } = state.rush;
  const isWrecking = dailyTwistsOf(state.rush).some(({ blowFactor }) => blowFactor);
  for (const ball of state.table.balls) {
    const attach = attacherOf(painting, ball);
    const heading = Math.atan2(ball.headingY, ball.headingX);
    const isFlying = !ball.hold;

    if (isFlying) drawWake(painting, ball, heading);
    if (power.socks > 0) {
      attach(CHARMS.sock, isFlying ? heading : 0).tinted(rgbOf(sockColourOf(state)));
    }
    const isDiving = ball.headingY > 0 && ball.y < state.rules.table.fairLine;
    if (power.backstab > 0 && isFlying && isDiving) attach(CHARMS.dagger, heading);
    if (isFeathered(state, ball)) {
      const flap = 0.35 * Math.sin(time * 16) * liveliness();
      for (const side of [-1, 1]) attach(CHARMS.wing, side * flap).scaleX *= side;
    }
    if (ball.charm) drawCharm(painting, ball, ball.charm, attach);
    if (isWrecking) attach(CHARMS.iron, -time * 3, WRECKING_SCALE);
    if (power.heavyBall > 0) attach(CHARMS.iron, time * 3, power.socks > 0 ? 0.88 : 1);
  }
}

export function isFeathered(state: RushState, ball: Ball): boolean {
  return !ball.hold && featherPaceOf(state, ball) < 1;
}

function drawWake(painting: RushPainting, ball: Ball, heading: number): void {
  const { signs, things, time } = painting;
  const { charm } = ball;
  const place = shownAt(ball, painting.blend);
  if (charm?.bomb === 'comet') put(signs, CHARMS.cometTail, place).turned(heading);
  if (charm?.isAlight) {
    put(signs, MARKS.friendlyFlame, circling(place, heading, 15))
      .scaled(2.1, 2.6 + 0.3 * pulse(time * 3))
      .turned(heading - QUARTER_TURN);
  }
  if (!charm?.isRamped) return;
  for (const step of [0, 1, 2]) {
    const behind = circling(place, heading, -22 - step * 12);
    putTinted(things, LIGHTS.chevron, behind, FAMILY_LOOKS.pinball.colour, 1 - step / 4)
      .scaled(1.1, 1.4 - step * 0.2)
      .turned(heading);
  }
}

function drawCharm(painting: RushPainting, ball: Ball, charm: Charm, attach: Attach): void {
  const { state, signs, time } = painting;
  const place = shownAt(ball, painting.blend);
  const hasGang = state.rush.power.gang > 0 && state.table.balls.length > 1;
  if (charm.source || hasGang) {
    const ring = {
      reach: state.rules.ball.radius + 6,
      colour: FAMILY_LOOKS.swarm.colour,
      alpha: 1,
    };
    if (hasGang)
      putTinted(signs, MISSILES.blast, place, ring.colour)
        .scaled(0.42)
        .turned(time * 4);
    else shine(signs, 'ring', place, ring);
  }
  if (charm.spin !== 0) attach(CHARMS.swirl, charm.spin * time * 12).scaleX *= -charm.spin;
  if (charm.pierces > 0) attach(BLADES[charm.piercesBy] ?? CHARMS.razor, time * 14);

  // One for each hit that is still banked, and each that is still charged.
  const count = Math.min(MOST_ORBITERS, charm.banks + charm.charges);
  for (let index = 0; index < count; index++) {
    const angle = time * 5 + (index * TAU) / count;
    const orbit = circling(place, angle, ORBIT);
    if (index < charm.banks)
      putTinted(signs, CHARMS.diamond, orbit, FAMILY_LOOKS.aim.colour).turned(angle);
    else put(signs, CHARMS.bolt, orbit).scaled(0.7);
  }
}

export function drawOnBalls(painting: RushPainting): void {
  for (const ball of painting.state.table.balls) {
    const { charm } = ball;
    if (charm?.bomb) attacherOf(painting, ball)(CHARMS.cherry);
    else if (charm?.spin) attacherOf(painting, ball)(CHARMS.seams, charm.spin * painting.time * 12);
  }
}
