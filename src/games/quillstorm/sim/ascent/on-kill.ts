/** What powers do when a foe dies. None deals damage at once, so no death is nested in another. */
import { distanceToBox } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { TAU } from '../../../../engine/maths.ts';
import { isSolid } from '../enemy-search.ts';
import { groundBelow } from '../physics.ts';
import type { Enemy } from '../state.ts';
import { gainQuills, isCoatThin } from '../stats.ts';
import { isChilled, poison } from './ailments.ts';
import { addCloud } from './clouds.ts';
import { launch, launchRing, ofDamage, showPower } from './missiles.ts';
import type { AscentState } from './state.ts';

export function afterKill(state: AscentState, enemy: Enemy): void {
  const { powers } = state;
  if (powers.secondGrowth > 0 && isCoatThin(state)) {
    gainQuills(state, powers.secondGrowth);
    showPower(state, 'secondGrowth', state.player);
  }
  if (powers.pincushion > 0) burstStuckQuills(state, enemy);
  dropStuckQuills(state, enemy);
  if (enemy.poison > 0) spreadPoison(state, enemy);
  if (powers.shatter > 0 && isChilled(enemy)) shatter(state, enemy);
}

function burstStuckQuills(state: AscentState, enemy: Enemy): void {
  const { stuck } = state.ascent;
  const inside = stuck.filter(({ hostId }) => hostId === enemy.id);
  if (inside.length === 0) return;
  inside.forEach((quill, index) => {
    const damage = (quill.damage * state.powers.pincushion) / 100;
    const angle = quill.angle + (index * TAU) / inside.length;
    launch(state, { missile: 'burst', power: 'pincushion', damage }, enemy, angle);
  });
  removeWhere(stuck, (quill) => inside.includes(quill));
  showPower(state, 'pincushion', enemy);
}

/** They stand in a row in the ground beneath. */
function dropStuckQuills({ ascent, arena }: AscentState, enemy: Enemy): void {
  const inside = ascent.stuck.filter(({ hostId }) => hostId === enemy.id);
  inside.forEach((quill, index) => {
    quill.hostId = 0;
    quill.x = enemy.x + enemy.width * ((index + 0.5) / inside.length - 0.5);
    quill.y = groundBelow(arena.surfaces, { x: quill.x, y: enemy.y });
  });
}

function spreadPoison(state: AscentState, dead: Enemy): void {
  const { contagion, puffball } = state.powers;
  const { contagionRadius, puff } = state.ascent.rules.powers.venom;
  if (puffball > 0) addCloud(state, 'puffball', puff, dead);
  if (contagion === 0) return;

  for (const enemy of state.enemies) {
    if (isSolid(enemy) && distanceToBox(dead, enemy) <= contagionRadius) {
      poison(enemy, ofDamage(state, contagion), 'contagion');
    }
  }
  showPower(state, 'contagion', dead, contagionRadius);
}

function shatter(state: AscentState, enemy: Enemy): void {
  const damage = ofDamage(state, state.ascent.rules.powers.frost.shardDamage);
  launchRing(state, { missile: 'shard', power: 'shatter', damage }, enemy, state.powers.shatter);
  showPower(state, 'shatter', enemy);
}
