/** Which drawing and which signs show what each of Ascent's own enemies is doing. */
import type { Point } from '../../../../../engine/collision.ts';
import { at } from '../../../../../engine/lists.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { frameAt, pulse } from '../../../../../kit/picture/motion.ts';
import type { EnemyKind } from '../../../rules/enemies.ts';
import { hasLure, rowOf } from '../../../rules/roles.ts';
import type { Enemy, State } from '../../../sim/state.ts';
import { lureOf } from '../../../sim/threats/lures.ts';
import type { Foe } from '../../scene/foes.ts';
import { addBeam, type Painting } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { ITEM, RING_RADIUS } from '../../scene/sprites.ts';
import { ANGLER } from './art/angler.ts';
import { GLINTER } from './art/glinter.ts';
import { THUMPER } from './art/thumper.ts';
import { WEAVER } from './art/weaver.ts';
import { drawAlert } from './telegraphs.ts';

const SILVER = 0xcfeaff;
const LAMPLIGHT = 0xfff07a;
const GLINTS = 5;

const thumper: Foe = {
  width: 42,
  height: 40,
  fur: 0xf09a44,
  portrait: at(THUMPER.move, 0),
  pose({ action, actionTicks }: Enemy, time: number, { rules }: State): Drawing {
    const { warningTicks } = rowOf(rules, 'thumper').tremor;
    if (action === 'windUp') return at(THUMPER.windUp, actionTicks < warningTicks / 3 ? 0 : 1);
    return action === 'recover' ? at(THUMPER.stamp, 0) : frameAt(THUMPER.move, time * 2);
  },
  drawSigns(painting: Painting, enemy: Enemy, place: Point): void {
    if (enemy.action === 'windUp') drawAlert(painting, enemy, place);
  },
};

const glinter: Foe = {
  width: 44,
  height: 36,
  fur: 0x3fd6c8,
  portrait: at(GLINTER.mirror, 0),
  pose({ action, actionTicks }: Enemy, time: number, { rules }: State): Drawing {
    const { windUpTicks } = rowOf(rules, 'glinter');
    if (action === 'windUp') return frameAt(GLINTER.windUp, actionTicks / (windUpTicks + 1));
    return frameAt(action === 'mirror' ? GLINTER.mirror : GLINTER.move, time * 2.2);
  },
  /** The ring of glints closes in as the mirror does. */
  drawSigns({ state, glows, lights, time }: Painting, enemy: Enemy, place: Point): void {
    if (enemy.action === 'move') return;
    const { windUpTicks } = rowOf(state.rules, 'glinter');
    const closed = enemy.action === 'mirror' ? 1 : Math.min(1, enemy.actionTicks / windUpTicks);
    const radius = enemy.width * (1.6 - 0.7 * closed);
    glows.addGlow(ITEM.glow, place, radius * 1.5, SILVER, 0.7 * closed);
    lights
      .add(ITEM.ring, place.x, place.y)
      .scaled(radius / RING_RADIUS)
      .tinted(SILVER, closed);
    for (let glint = 0; glint < GLINTS; glint++) {
      const angle = time * 2 + (glint * 2 * Math.PI) / GLINTS;
      lights
        .add(ITEM.star, place.x + Math.cos(angle) * radius, place.y + Math.sin(angle) * radius)
        .scaled(0.7 + 0.7 * pulse(time * 3 + glint / GLINTS));
    }
  },
};

const weaver: Foe = {
  width: 42,
  height: 38,
  fur: 0xffb020,
  portrait: at(WEAVER.move, 0),
  pose({ action }: Enemy, time: number): Drawing {
    if (action === 'drop') return frameAt(WEAVER.drop, time * 6);
    return frameAt(WEAVER.move, time * (action === 'recover' ? 1 : 4));
  },
  /** Where it cannot be hit, it is half in shadow. */
  drawSigns({ actors, glows }: Painting, enemy: Enemy, place: Point): void {
    const top = { x: place.x, y: place.y - enemy.height / 2 };
    addBeam(glows, { x: place.x, y: 0 }, top, 4, COLOURS.cream, 0.8);
    if (enemy.action === 'lurk') {
      actors.addGlow(ITEM.glow, place, enemy.width * 1.7, COLOURS.ink, 0.5);
    }
  },
};

const angler: Foe = {
  width: 48,
  height: 38,
  fur: 0x6fa8ff,
  portrait: at(ANGLER.lure, 0),
  pose({ action }: Enemy, time: number): Drawing {
    return frameAt(
      action === 'lure' || action === 'windUp' ? ANGLER[action] : ANGLER.move,
      time * 5,
    );
  },
  /** Rings sink into the lit lure, as quills would. */
  drawSigns(painting: Painting, enemy: Enemy, place: Point): void {
    const { glows, lights, time } = painting;
    const { row } = enemy;
    if (enemy.action === 'windUp') glows.addGlow(ITEM.glow, place, 70, COLOURS.peril, 0.9);
    if (enemy.action !== 'lure' || !hasLure(row)) return;
    const lure = lureOf({ ...enemy, ...place, row });
    glows.addGlow(ITEM.glow, lure, 56, LAMPLIGHT, 0.9);
    for (const offset of [0, 0.5]) {
      const sunk = (time * 1.1 + offset) % 1;
      lights
        .add(ITEM.ring, lure.x, lure.y)
        .scaled((12 + 48 * (1 - sunk)) / RING_RADIUS)
        .tinted(LAMPLIGHT, sunk);
    }
  },
};

export const LESSER_FOES: Partial<Record<EnemyKind, Foe>> = { thumper, glinter, weaver, angler };

export const LESSER_SPRITES: readonly Drawing[] = [THUMPER, GLINTER, WEAVER, ANGLER].flatMap(
  (poses) => Object.values(poses).flat(),
);
