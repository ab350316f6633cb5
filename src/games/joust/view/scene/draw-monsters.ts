import { frameAt, pulse, shownAt } from '../../../../kit/picture/motion.ts';
import { PIXEL } from '../../../../kit/picture/pixel-art.ts';
import { isBeakOpen } from '../../sim/queries.ts';
import type { Pterodactyl, Troll } from '../../sim/state.ts';
import { COLOURS } from '../art/colours.ts';
import { PTERODACTYL_ART, TROLL_ART } from '../art/monsters.ts';
import { SIGNS } from '../art/signs.ts';
import { scaleToFit } from '../art/sizes.ts';
import type { Painting } from './painting.ts';

const AIM_DASHES = 9;
const DASH_SPACING = 18;
const WRIST_DROP = 10;
const RISE_TICKS = 12;
const SINK_TICKS = 20;
const HANDS = { reaching: TROLL_ART.open, holding: TROLL_ART.grip, resting: TROLL_ART.fist };

function drawPterodactyl(painting: Painting, pterodactyl: Pterodactyl): void {
  const { actors, glows, lights, signs, blend, time } = painting;
  const { action, facing, width } = pterodactyl;
  const { x, y } = shownAt(pterodactyl, blend);
  const fit = scaleToFit('pterodactyl', pterodactyl);
  const frames = PTERODACTYL_ART[isBeakOpen(pterodactyl) ? 'open' : 'shut'];
  const frame = frameAt(frames, action === 'charge' ? 0 : time * (action === 'windUp' ? 6 : 2.4));

  if (action === 'announced') {
    const throb = pulse(time * 4);
    glows.addGlow(SIGNS.glow, { x, y }, 70, COLOURS.danger, 0.4 + 0.4 * throb);
    actors
      .add(frame, x + facing * 14, y)
      .scaled(facing * fit.x, fit.y)
      .tinted(COLOURS.ink, 0.8);
    signs
      .add(SIGNS.alarm, x + facing * 60, y)
      .scaled(1.5 + 0.5 * throb)
      .tinted(COLOURS.danger);
    return;
  }

  glows.addGlow(SIGNS.glow, { x, y }, 56, COLOURS.danger, 0.3);
  actors
    .add(frame, x, y)
    .scaled(facing * fit.x, fit.y)
    .faded(action === 'leaving' ? 0.6 : 1);
  if (!isBeakOpen(pterodactyl)) return;

  // The line of the charge is also the height at which a lance kills it.
  const mouthX = x + (facing * width) / 2;
  lights.add(SIGNS.star, mouthX, y).tinted(COLOURS.gold, 0.5 + 0.5 * pulse(time * 8));
  for (let dash = 1; dash <= AIM_DASHES; dash++) {
    lights
      .add(SIGNS.streak, mouthX + facing * dash * DASH_SPACING, y)
      .scaled(facing, 1)
      .tinted(COLOURS.gold, 1.1 - dash / AIM_DASHES);
  }
}

function drawTroll({ state, actors, glows, blend, time }: Painting, troll: Troll): void {
  const { lavaY } = state.rules.world;
  const sunk = troll.action === 'resting' ? troll.actionTicks / SINK_TICKS : 0;
  if (troll.action === 'lurking' || sunk >= 1) return;

  const hand = shownAt(troll, blend);
  const y = hand.y + sunk * (lavaY + 2 * WRIST_DROP - hand.y);
  glows.addGlow(SIGNS.glow, { x: hand.x, y: lavaY - 20 }, 70, COLOURS.gold, 0.5 * (1 - sunk));
  const submerged = troll.action === 'reaching' ? 1 - troll.actionTicks / RISE_TICKS : sunk;
  const headY = lavaY + Math.max(0, submerged) * TROLL_ART.head.height + pulse(time * 2) * PIXEL;
  actors.add(TROLL_ART.head, hand.x, headY);
  for (let armY = y + WRIST_DROP; armY < lavaY; armY += TROLL_ART.arm.height - PIXEL) {
    actors.add(TROLL_ART.arm, hand.x, armY);
  }
  actors.add(HANDS[troll.action], hand.x, y);
}

export function drawMonsters(painting: Painting): void {
  const { troll, pterodactyls } = painting.state;
  if (troll) drawTroll(painting, troll);
  for (const pterodactyl of pterodactyls) drawPterodactyl(painting, pterodactyl);
}
