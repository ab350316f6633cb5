/** Each menace's warning, and the thing itself. */
import type { Point } from '../../../../../engine/collision.ts';
import { at } from '../../../../../engine/lists.ts';
import { clamp } from '../../../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../../../engine/time.ts';
import { comfort } from '../../../../../kit/comfort.ts';
import type { Pose } from '../../../../../kit/picture/brush.ts';
import { frameAt, shownAt } from '../../../../../kit/picture/motion.ts';
import type { MenaceId } from '../../../rules/menaces.ts';
import { feetOf } from '../../../sim/physics.ts';
import type { Menace } from '../../../sim/threats/state.ts';
import { ITEM_ART } from '../../art/items/index.ts';
import { addBeam, type Painting } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { ITEM } from '../../scene/sprites.ts';
import { BOLT_LENGTH, MENACE_ART } from './art/menaces.ts';
import { drawDisc, drawLane, drawZone } from './telegraphs.ts';

/** A menace as it is shown: between two ticks, and with its warning's progress from 0 to 1. */
interface Shown extends Menace {
  readonly ripeness: number;
}

type Step = (painting: Painting, menace: Shown) => void;

interface MenaceLook {
  readonly warn: Step;
  /** Through its warning too. Some are shown by their maker, or only by the burst that they make. */
  readonly draw?: Step;
}

const WITHER_TICKS = 8;
const TREMOR_LANE = 260;
/** A sprout shows this much of itself by the end of its warning. */
const PEEP = 0.3;
const BATLINGS = [
  [-30, 8],
  [-14, -11],
  [10, 10],
  [28, -6],
] as const;

function endOf({ x, y, vx, vy, lifeTicks }: Menace): Point {
  return { x: x + vx * lifeTicks * TICK_SECONDS, y: y + vy * lifeTicks * TICK_SECONDS };
}

function markPlace(painting: Painting, menace: Shown): void {
  if (menace.warningTicks > 0) drawZone(painting, menace, menace.ripeness);
}

/** It stays marked until it has landed. */
function markFall(painting: Painting, menace: Shown): void {
  const bottom = endOf(menace).y + menace.height / 2;
  const zone = { ...menace, y: (menace.y + bottom) / 2, height: bottom - menace.y };
  drawZone(painting, zone, menace.ripeness);
}

function markLane(painting: Painting, menace: Shown): void {
  if (menace.warningTicks === 0) return;
  drawLane(painting, menace, endOf(menace), menace.height, 0.5 + 0.5 * menace.ripeness);
}

function markStart(painting: Painting, menace: Shown): void {
  if (menace.warningTicks === 0) return;
  const reach = clamp(endOf(menace).x - menace.x, -TREMOR_LANE, TREMOR_LANE);
  const end = { x: menace.x + reach * menace.ripeness, y: menace.y };
  drawLane(painting, menace, end, menace.height, 1);
}

function markDisc(painting: Painting, menace: Shown): void {
  if (menace.warningTicks === 0) return;
  drawDisc(painting, menace, menace.ripeness);
  painting.overlay.add(ITEM.warning, menace.x, menace.y).scaled(1 + 0.5 * menace.ripeness);
}

function sprouting(art: Pose): Step {
  return ({ actors }: Painting, menace: Shown): void => {
    const { x, warningTicks, lifeTicks, ripeness } = menace;
    const grown = warningTicks > 0 ? PEEP * ripeness : Math.min(1, lifeTicks / WITHER_TICKS);
    actors.add(at(art, 0), x, feetOf(menace)).scaled(1, grown);
  };
}

/** It trembles where it hangs. `spin` is in radians a second. */
function falling(art: Pose, spin: number): Step {
  return ({ overlay, time }: Painting, { x, y, warningTicks, ripeness }: Shown): void => {
    const isHanging = warningTicks > 0;
    overlay
      .add(at(art, 0), x + (isHanging ? Math.sin(time * 60) * 2 : 0), y)
      .scaled(Math.min(1, 0.3 + 2 * ripeness))
      .turned(isHanging ? 0 : time * spin);
  };
}

function drawTremor({ overlay, time }: Painting, menace: Shown): void {
  if (menace.warningTicks > 0) return;
  const size = menace.height / 26;
  overlay
    .add(frameAt(MENACE_ART.tremor, time * 8), menace.x, feetOf(menace))
    .scaled(Math.sign(menace.vx) * size, size);
}

function drawTumbleweed({ overlay }: Painting, { x, y, width }: Shown): void {
  const hop = Math.abs(Math.sin(x / 50)) * 5;
  overlay.add(at(MENACE_ART.tumbleweed, 0), x, y - hop).turned(x / (width / 2));
}

function drawFlock({ overlay, time }: Painting, { x, y }: Shown): void {
  BATLINGS.forEach(([across, down], index) => {
    const flap = time * 6 + index * 0.4;
    overlay.add(frameAt(MENACE_ART.batling, flap), x + across, y + down + Math.sin(flap * 2) * 3);
  });
}

function drawWhirlwind({ overlay, time }: Painting, menace: Shown): void {
  overlay
    .add(frameAt(MENACE_ART.whirlwind, time * 5), menace.x, feetOf(menace))
    .scaled(0.3 + 0.7 * menace.ripeness);
}

function drawBolt({ overlay, glows }: Painting, { x, width, height, warningTicks }: Shown): void {
  if (warningTicks > 0) return;
  const glare = 0.4 * comfort.peek().flashes;
  addBeam(glows, { x, y: 0 }, { x, y: height }, width * 2, COLOURS.gold, glare);
  for (let length = 0; length * BOLT_LENGTH < height; length++) {
    overlay
      .add(frameAt(MENACE_ART.bolt, length * 0.62 + x / 97), x, length * BOLT_LENGTH)
      .scaled(length % 3 ? 1 : -1, 1);
  }
}

function drawThread({ lights }: Painting, { x, height, ripeness }: Shown): void {
  addBeam(lights, { x, y: 0 }, { x, y: height * Math.min(1, ripeness * 4) }, 4, COLOURS.cream, 0.9);
}

function drawSpite({ overlay, time }: Painting, { x, y, vx, vy, ripeness }: Shown): void {
  overlay
    .add(frameAt(ITEM_ART.enemyShot, time * 5), x, y)
    .scaled(0.3 + 0.7 * ripeness)
    .turned(Math.atan2(vy, vx));
}

function markGathering(painting: Painting, menace: Shown): void {
  const { warningTicks, ripeness } = menace;
  if (warningTicks > 0) drawDisc(painting, { ...menace, width: 90 - 60 * ripeness }, 1);
}

const LOOKS: Readonly<Record<MenaceId, MenaceLook>> = {
  thorns: { warn: markPlace, draw: sprouting(MENACE_ART.thorns) },
  icicle: { warn: markFall, draw: falling(MENACE_ART.icicle, 0) },
  tumbleweed: { warn: markLane, draw: drawTumbleweed },
  branch: { warn: markFall },
  tremor: { warn: markStart, draw: drawTremor },
  thread: { warn: markPlace, draw: drawThread },
  burst: { warn: markDisc },
  spite: { warn: markGathering, draw: drawSpite },
  conker: { warn: markFall, draw: falling(MENACE_ART.conker, 7) },
  flock: { warn: markLane, draw: drawFlock },
  slam: { warn: markPlace },
  toadstool: { warn: markPlace, draw: sprouting(MENACE_ART.toadstool) },
  spores: { warn: markFall, draw: falling(MENACE_ART.spores, 1.5) },
  bolt: { warn: markPlace, draw: drawBolt },
  whirlwind: { warn: markLane, draw: drawWhirlwind },
};

function shown(menace: Menace, blend: number): Shown {
  const { warningTicks, row } = menace;
  const ripeness = warningTicks > 0 ? 1 - (warningTicks - blend) / row.warningTicks : 1;
  // Its life is counted from where it is shown, so that its end stays in one place.
  const lifeTicks = menace.lifeTicks + (warningTicks > 0 ? 0 : 1 - blend);
  return { ...menace, ...shownAt(menace, blend), lifeTicks, ripeness };
}

export function drawWarnings(painting: Painting): void {
  for (const menace of painting.state.menaces) {
    LOOKS[menace.row.id].warn(painting, shown(menace, painting.blend));
  }
}

export function drawMenaces(painting: Painting): void {
  for (const menace of painting.state.menaces) {
    LOOKS[menace.row.id].draw?.(painting, shown(menace, painting.blend));
  }
}
