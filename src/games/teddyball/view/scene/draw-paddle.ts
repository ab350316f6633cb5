import type { Point } from '../../../../engine/collision.ts';
import { clamp } from '../../../../engine/maths.ts';
import { WHITE } from '../../../../kit/picture/brush.ts';
import { pulse, shownAt } from '../../../../kit/picture/motion.ts';
import { frostOf, isPaddleOn, paddleCondition } from '../../sim/queries.ts';
import { POWER_UP_COLOURS } from '../art/badges.ts';
import { ICE } from '../art/colours.ts';
import { DRAWN } from '../art/design.ts';
import { LIGHTS } from '../art/lights.ts';
import { BAR_WIDTH, PADDLE_COLOURS, PADDLE_FITTINGS, PADDLES } from '../art/paddle.ts';
import type { Effects } from './effects.ts';
import { type Painting, put, putTinted, shine } from './painting.ts';

/** The bar ends under the caps. */
const CAP_INSET = 8;
const CRACK_SHARES = { healthy: [], caution: [0.45], danger: [-0.6, 0.6] } as const;
/** A fitting fades over the last ticks of its power. */
const FADE_TICKS = 40;

/** It dips when the ball lands on it. */
export function paddlePlace(painting: Painting, effects: Effects): Point {
  const { x, y } = shownAt(painting.state.paddle, painting.blend);
  const bounce = effects.freshness('bounce', 0.3);
  return { x, y: y + 5 * bounce * Math.sin(bounce * 8) };
}

export function drawPaddle(painting: Painting, effects: Effects): void {
  const { state, glows, things, lights, time } = painting;
  const { paddle, table } = state;
  const place = paddlePlace(painting, effects);
  const condition = paddleCondition(state);
  const colour = PADDLE_COLOURS[condition];
  const { bar, cap } = PADDLES[condition];
  const half = Math.max(paddle.width, state.rules.paddle.minWidth) / 2;
  const stretch = (2 * (half - CAP_INSET)) / BAR_WIDTH;
  const girth = state.rules.paddle.thickness / DRAWN.paddleThickness;

  const alpha = condition === 'danger' ? 0.5 + 0.5 * pulse(time * 1.5) : 0.65;
  shine(glows, 'glow', place, { reach: half * 1.5 + 24, reachY: 44, colour, alpha });
  put(things, bar, place).scaled(stretch, girth);
  for (const share of CRACK_SHARES[condition]) {
    things
      .add(PADDLE_FITTINGS.crack, place.x + share * (half - CAP_INSET), place.y)
      .scaled(0.6, girth);
  }
  if (condition === 'healthy') put(things, LIGHTS.heart, place).scaled(0.62);

  const recoil = effects.freshness('recoil', 0.2);
  for (const side of [-1, 1]) {
    if (table.powers.laser > 0) {
      const x = place.x + side * (half - state.rules.powerUps.laser.cannonInset);
      things
        .add(PADDLE_FITTINGS.cannon, x, place.y - 3 + 6 * recoil)
        .faded(table.powers.laser / FADE_TICKS);
      shine(lights, 'glow', { x, y: place.y - 28 }, { reach: 22, colour: WHITE, alpha: recoil });
    }
    things.add(cap, place.x + side * half, place.y).scaled(side, girth);
  }
  if (table.powers.catch > 0) {
    put(things, PADDLE_FITTINGS.honey, place)
      .scaled(stretch, girth)
      .faded(table.powers.catch / FADE_TICKS);
  }

  const blink = paddle.immuneTicks > 0 && !state.ending ? pulse(paddle.immuneTicks / 22) : 0;
  const flash = Math.max(blink, effects.freshness('bounce', 0.15));
  if (flash > 0) put(lights, bar, place).scaled(stretch, girth).faded(flash);
  if (blink > 0) {
    const guard = { reach: half + 18, reachY: 58, colour: WHITE, alpha: 0.5 * blink };
    shine(lights, 'bubble', { x: place.x, y: place.y - 16 }, guard);
  }
  drawIce(painting, place, half);
  drawBolts(painting);
}

/** It creeps over the paddle during the warning, unless the paddle is off the frost. */
function drawIce({ state, things, glows }: Painting, place: Point, half: number): void {
  const { twist } = state.table;
  if (twist?.kind !== 'freeze' || twist.stage === 'calm') return;
  const frost = frostOf(state);
  if (twist.stage === 'warning' && frost && !isPaddleOn(state, frost)) return;
  const warned = clamp(1 - twist.ticksLeft / state.rules.twists.warningTicks, 0, 1);
  const growth = twist.stage === 'spell' ? 1 : warned * 0.55;
  shine(glows, 'glow', place, { reach: half + 70, reachY: 80, colour: ICE, alpha: growth });
  putTinted(things, PADDLE_FITTINGS.ice, place, WHITE, growth).scaled(
    (2 * half + 8) / BAR_WIDTH,
    0.4 + 0.6 * growth,
  );
}

function drawBolts(painting: Painting): void {
  const { state, things, lights } = painting;
  const size = state.rules.powerUps.laser.boltRadius / DRAWN.boltRadius;
  for (const bolt of state.table.bolts) {
    const place = shownAt(bolt, painting.blend);
    shine(lights, 'glow', place, {
      reach: 14,
      reachY: 34,
      colour: POWER_UP_COLOURS.laser,
      alpha: 0.8,
    });
    put(things, PADDLE_FITTINGS.bolt, place).scaled(size);
  }
}
