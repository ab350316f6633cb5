/** An elite wears a crown and a badge for each modifier, and each modifier shows at work. */
import type { Point } from '../../../../../engine/collision.ts';
import { pulse, shownAt } from '../../../../../kit/picture/motion.ts';
import type { ModifierId, ModifierRows } from '../../../rules/threats.ts';
import { isSolid, isUnderground } from '../../../sim/enemy-search.ts';
import type { Enemy } from '../../../sim/state.ts';
import { isMending, windUpOf } from '../../../sim/threats/elites.ts';
import type { Elite } from '../../../sim/threats/state.ts';
import { ITEM_ART } from '../../art/items/index.ts';
import type { AscentPainting } from '../../pack.ts';
import { onScreen } from '../../scene/painting.ts';
import { COLOURS } from '../../scene/palette.ts';
import { ITEM, RING_RADIUS } from '../../scene/sprites.ts';
import { BADGES, MARKS } from './art/marks.ts';

const WARD = 0x8fb8ff;
const WARD_SHIELDS = 12;
const BADGE_GAP = 35;
/** Over the body, and its health bar. */
const BADGE_LIFT = 46;

interface Wearer extends Point {
  readonly enemy: Enemy;
  readonly elite: Elite;
  readonly rows: ModifierRows;
}

type Sign = (painting: AscentPainting, wearer: Wearer) => void;

function drawHaste({ glows, time }: AscentPainting, { enemy, x, y }: Wearer): void {
  for (const row of [-1, 0, 1]) {
    const trail = enemy.width * (0.8 + 0.3 * pulse(time * 3 + row / 3));
    glows
      .add(ITEM.spark, x - enemy.facing * trail, y + row * enemy.height * 0.3)
      .scaled(enemy.facing * 3.4, 1)
      .tinted(COLOURS.invincible);
  }
}

function drawWard({ glows, actors, time }: AscentPainting, { rows, x, y }: Wearer): void {
  const { radius } = rows.warding;
  glows
    .add(MARKS.disc, x, y)
    .scaled(radius / RING_RADIUS)
    .tinted(WARD, 0.1);
  for (let shield = 0; shield < WARD_SHIELDS; shield++) {
    const angle = time * 0.4 + (shield * 2 * Math.PI) / WARD_SHIELDS;
    actors
      .add(MARKS.shield, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius)
      .tinted(WARD, 0.7);
  }
}

function drawMending(
  { state, lights, time }: AscentPainting,
  { enemy, elite, x, y }: Wearer,
): void {
  if (!isMending(state, enemy, elite)) return;
  for (const column of [-1, 0, 1]) {
    const risen = (time * 1.4 + column * 0.37 + 1) % 1;
    lights
      .add(ITEM.plus, x + column * enemy.width * 0.55, y + 10 - 50 * risen)
      .scaled(1.3)
      .tinted(COLOURS.health, 2 - 2 * risen);
  }
}

/** It beats faster as the end nears. */
function drawFuse({ glows, time }: AscentPainting, { enemy, x, y }: Wearer): void {
  const beats = enemy.health < enemy.maxHealth / 3 ? 2.8 : 1;
  const beat = pulse(time * beats);
  glows.addGlow(ITEM.glow, { x, y }, enemy.width * (1.2 + 0.6 * beat), COLOURS.danger, 0.9);
}

/** The shots gather round it before they fly. */
function drawBarbs({ state, overlay }: AscentPainting, { enemy, elite, rows, x, y }: Wearer): void {
  const ripeness = windUpOf(elite, rows.barbed);
  const [shot] = ITEM_ART.enemyShot;
  if (ripeness === 0 || !shot) return;
  const aim = Math.atan2(state.player.y - y, state.player.x - x);
  const radius = enemy.width * (1.1 - 0.7 * ripeness * ripeness);
  for (let barb = 0; barb < rows.barbed.shots; barb++) {
    const angle = aim + (barb * 2 * Math.PI) / rows.barbed.shots;
    overlay
      .add(shot, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius)
      .scaled(0.3 + 0.4 * ripeness)
      .turned(angle);
  }
}

function drawEgg({ actors }: AscentPainting, { enemy, elite, rows, x, y }: Wearer): void {
  const swelling = 0.7 + 0.5 * windUpOf(elite, rows.teeming);
  actors
    .add(MARKS.egg, x - enemy.facing * enemy.width * 0.35, y - enemy.height * 0.45)
    .scaled(swelling);
}

const SIGNS: Readonly<Record<ModifierId, Sign>> = {
  swift: drawHaste,
  warding: drawWard,
  mending: drawMending,
  volatile: drawFuse,
  barbed: drawBarbs,
  teeming: drawEgg,
};

function drawElite(painting: AscentPainting, enemy: Enemy, elite: Elite): void {
  const { state, glows, overlay, blend } = painting;
  const place = onScreen(painting, shownAt(enemy, blend), enemy.width * 0.8);
  const rows = state.ascent.rules.threats.elites.modifiers;
  const badgeY = place.y - enemy.height / 2 - BADGE_LIFT;
  if (!isUnderground(enemy)) glows.addGlow(ITEM.glow, place, enemy.width * 1.4, COLOURS.gold, 0.7);

  overlay.add(MARKS.crown, place.x, badgeY - 14);
  elite.modifiers.forEach((id, index) => {
    overlay.add(
      BADGES[id],
      place.x + (index - (elite.modifiers.length - 1) / 2) * BADGE_GAP,
      badgeY,
    );
    if (isSolid(enemy)) SIGNS[id](painting, { ...place, enemy, elite, rows });
  });
}

export function drawElites(painting: AscentPainting): void {
  for (const enemy of painting.state.enemies) {
    if (enemy.elite) drawElite(painting, enemy, enemy.elite);
    if (enemy.exposure < 1 && isSolid(enemy)) {
      const { x, y } = shownAt(enemy, painting.blend);
      painting.overlay.add(MARKS.shield, x, y - enemy.height / 2 - 36).tinted(WARD);
    }
  }
}
