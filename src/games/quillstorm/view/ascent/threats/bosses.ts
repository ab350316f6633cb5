/** The two new bosses, and what the two old ones show in Ascent besides. */
import type { Point } from '../../../../../engine/collision.ts';
import { at } from '../../../../../engine/lists.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { frameAt, pulse } from '../../../../../kit/picture/motion.ts';
import type { EnemyKind } from '../../../rules/enemies.ts';
import { isBoss } from '../../../rules/roles.ts';
import type { Enemy } from '../../../sim/state.ts';
import { CREATURE_ART } from '../../art/creatures/index.ts';
import { LOOKS } from '../../scene/enemy-looks.ts';
import { POSES } from '../../scene/enemy-poses.ts';
import { drawSigns } from '../../scene/enemy-signs.ts';
import type { Foe } from '../../scene/foes.ts';
import type { Painting } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { ITEM, RING_RADIUS } from '../../scene/sprites.ts';
import { LEAPING_BOSS } from './art/leaping-boss.ts';
import { STORM_BOSS } from './art/storm-boss.ts';
import { drawAlert, drawLane } from './telegraphs.ts';

/** Rings close in on a boss through the wind-up of a trick. */
function drawCasting(painting: Painting, boss: Enemy, place: Point): void {
  const trick = boss.action === 'cast' && isBoss(boss.row) && boss.row.tricks?.[boss.trick];
  if (!trick) return;
  const ripeness = boss.actionTicks / trick.windUpTicks;
  painting.glows.addGlow(ITEM.glow, place, boss.width * 1.5, COLOURS.peril, 0.7);
  if (ripeness >= 1) return;
  drawAlert(painting, boss, place);
  for (const reach of [130, 220]) {
    painting.lights
      .add(ITEM.ring, place.x, place.y)
      .scaled((boss.width / 2 + reach * (1 - ripeness)) / RING_RADIUS)
      .tinted(COLOURS.peril, 0.3 + ripeness);
  }
}

/** A rule file may give a boss more phases than it has looks. */
function inPhase<Art>(looks: readonly Art[], { phase }: Enemy): Art {
  return at(looks, Math.min(phase, looks.length - 1));
}

function veteran(kind: 'groundBoss' | 'flyingBoss'): Foe {
  const art = CREATURE_ART[kind];
  const { rage, fur } = LOOKS[kind];
  return {
    ...LOOKS[kind],
    portrait: at(art.move, 0),
    pose: (boss, time, state) =>
      boss.action === 'cast' ? frameAt(art.roar, time * 5) : POSES[kind](boss, time, state),
    drawSigns(painting: Painting, boss: Enemy, place: Point): void {
      drawSigns(painting, boss, place, LOOKS[kind]);
      drawCasting(painting, boss, place);
      if (boss.phase === 1) drawSmoulder(painting, place, rage ?? fur);
    },
  };
}

/** Short of the last phase's blaze. */
function drawSmoulder({ glows, lights, time }: Painting, place: Point, colour: number): void {
  glows.addGlow(ITEM.glow, place, 140, colour, 0.5 + 0.3 * pulse(time));
  for (const puff of [0, 1, 2]) {
    const risen = (time * 0.8 + puff / 3) % 1;
    lights
      .add(ITEM.puff, place.x + (puff - 1) * 30, place.y - 40 - 50 * risen)
      .scaled(0.5 + risen)
      .tinted(colour, 0.8 - 0.8 * risen);
  }
}

const SPORE_GREEN = 0x9cf03c;

const leapingBoss: Foe = {
  width: 96,
  height: 104,
  fur: 0xf0524a,
  portrait: at(at(LEAPING_BOSS, 0).move, 0),
  pose(boss: Enemy, time: number): Drawing {
    const art = inPhase(LEAPING_BOSS, boss);
    if (boss.action === 'windUp' || boss.action === 'recover') return at(art.crouch, 0);
    if (boss.action === 'leap') return at(art.leap, 0);
    return boss.action === 'move' ? frameAt(art.move, time * 1.8) : at(art.cast, 0);
  },
  drawSigns(painting: Painting, boss: Enemy, place: Point): void {
    if (boss.action === 'windUp') drawAlert(painting, boss, place);
    drawCasting(painting, boss, place);
    if (boss.phase >= 2) drawSmoulder(painting, place, SPORE_GREEN);
  },
};

const STORM_LIGHTS = [0x5c8cff, COLOURS.cyan, COLOURS.gold];
const SPARKS_PER_PHASE = 5;

function drawCharge({ glows, lights, time }: Painting, boss: Enemy, place: Point): void {
  const colour = inPhase(STORM_LIGHTS, boss);
  glows.addGlow(ITEM.glow, place, 150 + 40 * boss.phase, colour, 0.45 + 0.15 * pulse(time));
  for (let spark = 0; spark < boss.phase * SPARKS_PER_PHASE; spark++) {
    const angle = time * 2.4 + spark * 2.4;
    lights
      .add(ITEM.spark, place.x + Math.cos(angle) * 125, place.y + Math.sin(angle) * 70)
      .scaled(1 + pulse(time * 2 + spark / 3))
      .turned(angle + Math.PI / 2)
      .tinted(colour);
  }
}

const stormBoss: Foe = {
  width: 110,
  height: 66,
  fur: 0x7fb2ff,
  portrait: at(at(STORM_BOSS, 0).move, 1),
  pose(boss: Enemy, time: number): Drawing {
    const art = inPhase(STORM_BOSS, boss);
    if (boss.action === 'dive') return at(art.pass, 0);
    if (boss.action === 'recover') return at(art.rest, 0);
    if (boss.action === 'move') return frameAt(art.move, time * 1.6);
    return boss.action === 'flank' ? frameAt(art.move, time * 3.2) : at(art.cast, 0);
  },
  drawSigns(painting: Painting, boss: Enemy, place: Point): void {
    drawCharge(painting, boss, place);
    drawCasting(painting, boss, place);
    if (boss.action !== 'windUp') return;
    drawAlert(painting, boss, place);
    drawLane(painting, place, boss.target, boss.height, 1);
  },
};

export const BOSS_FOES: Partial<Record<EnemyKind, Foe>> = {
  groundBoss: veteran('groundBoss'),
  flyingBoss: veteran('flyingBoss'),
  leapingBoss,
  stormBoss,
};

export const BOSS_SPRITES: readonly Drawing[] = [...LEAPING_BOSS, ...STORM_BOSS].flatMap((poses) =>
  Object.values(poses).flat(),
);
