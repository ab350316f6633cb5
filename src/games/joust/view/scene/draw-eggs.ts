import type { Point } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import { frameAt, pulse, shownAt } from '../../../../kit/picture/motion.ts';
import { shareOfTimeLeft } from '../../sim/queries.ts';
import type { Egg } from '../../sim/state.ts';
import { COLOURS } from '../art/colours.ts';
import { DIALS, EGG_ART } from '../art/eggs.ts';
import { RIDER_ART } from '../art/riders.ts';
import { SIGNS } from '../art/signs.ts';
import { scaleToFit } from '../art/sizes.ts';
import { dialFrame } from './egg-dial.ts';
import type { Painting } from './painting.ts';

/** The shell cracks a little more each time this much of its time has gone. */
const CRACK_TICKS = seconds(0.9);
const SADDLE_HEIGHT = 18;
const LEAP_HEIGHT = 22;

function drawShell({ state, actors, time }: Painting, egg: Egg, { x, y }: Point): void {
  const shells = EGG_ART[egg.hatchesAs.kind];
  const ticksInShell = egg.ticksLeft - state.rules.eggs.hatchlingTicks;
  const cracks = Math.max(0, shells.length - 1 - Math.floor(ticksInShell / CRACK_TICKS));
  const tilt = egg.grounded ? Math.sin(time * 22) * 0.13 * cracks : egg.vx * 0.2;
  const fit = scaleToFit('egg', egg);
  actors
    .add(at(shells, Math.min(cracks, shells.length - 1)), x, y)
    .scaled(fit.x, fit.y)
    .turned(tilt);
}

function drawHatchling({ state, actors, time }: Painting, egg: Egg, { x, y }: Point): void {
  const { eggs } = state.rules;
  const fit = scaleToFit('hatchling', { width: eggs.width, height: eggs.hatchlingHeight });
  const climb = egg.stage === 'mounting' ? 1 - egg.ticksLeft / eggs.mountingTicks : 0;
  const rise = climb * SADDLE_HEIGHT + Math.sin(climb * Math.PI) * LEAP_HEIGHT;
  actors
    .add(frameAt(RIDER_ART[egg.hatchesAs.kind].onFoot, time * 3), x, y + egg.height / 2 - rise)
    .scaled((egg.mount?.facing ?? 1) * fit.x, fit.y);
}

function drawDial({ signs, time }: Painting, egg: Egg, { x, y }: Point): void {
  const share = shareOfTimeLeft(egg);
  const isUrgent = egg.stage !== 'shell';
  const calmColour = share > 0.6 ? COLOURS.gold : COLOURS.flame;
  const alarmColour = pulse(time * 2.5) > 0.5 ? COLOURS.white : COLOURS.danger;
  signs
    .add(at(DIALS, dialFrame(egg, DIALS.length)), x, y - egg.height / 2 - 19)
    .scaled(isUrgent ? 1 + 0.15 * pulse(time * 2.5) : 1)
    .tinted(isUrgent ? alarmColour : calmColour);
}

export function drawEggs(painting: Painting): void {
  const { state, strays, glows, blend, time } = painting;
  for (const egg of state.eggs) {
    const place = shownAt(egg, blend);
    glows.addGlow(SIGNS.glow, place, 28, COLOURS.cream, 0.2 + 0.15 * pulse(time * 2));
    if (egg.stage === 'shell') drawShell(painting, egg, place);
    else drawHatchling(painting, egg, place);
    if (egg.grounded && egg.stage !== 'mounting') drawDial(painting, egg, place);

    if (!egg.mount) continue;
    const { x, y } = shownAt(egg.mount, blend);
    const bird = frameAt(RIDER_ART[egg.hatchesAs.kind].riderless, time * 4);
    const fit = scaleToFit('rider', state.rules.flight);
    strays.add(bird, x, y).scaled(egg.mount.facing * fit.x, fit.y);
  }
}
