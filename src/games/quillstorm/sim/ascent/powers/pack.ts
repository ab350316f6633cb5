/** The Pack family brings young, and gives them work. */
import { distance } from '../../../../../engine/collision.ts';
import { PI } from '../../../../../engine/maths.ts';
import { nearestTarget } from '../../enemy-search.ts';
import type { Companion } from '../../state.ts';
import { gainQuills } from '../../stats.ts';
import { launch, ofDamage, showPower } from '../missiles.ts';
import type { AscentState } from '../state.ts';
import { hitWith, isDue } from './area.ts';

export function stepPack(state: AscentState): void {
  const { powers, companions } = state;
  for (const companion of companions) {
    if (companion.pounceTicks > 0) companion.pounceTicks--;
    if (companion.dazedTicks > 0) continue;
    if (powers.fetch > 0) fetchDrops(state, companion);
    if (powers.pounce > 0 && companion.pounceTicks === 0) pounce(state, companion);
  }
  if (powers.stampede > 0 && isDue(state, state.ascent.rules.powers.stampede.everyTicks)) {
    stampede(state);
  }
}

function fetchDrops(state: AscentState, companion: Companion): void {
  const drop = state.drops.find(
    (each) => !each.pulled && distance(each, companion) <= state.powers.fetch,
  );
  if (!drop) return;
  drop.pulled = true;
  if (drop.kind === 'xp') gainQuills(state, state.ascent.rules.powers.pack.quillsPerOrb);
  const to = { x: drop.x, y: drop.y };
  state.events.push({ type: 'leapt', x: companion.x, y: companion.y, power: 'fetch', to });
}

/** It lands on the foe, and then makes its own way back to its place. */
function pounce(state: AscentState, companion: Companion): void {
  const { pounceRange, pounceTicks } = state.ascent.rules.powers.pack;
  const target = nearestTarget(state.enemies, companion, pounceRange);
  if (!target) return;

  const to = { x: target.x, y: Math.max(0, target.y - target.height) };
  state.events.push({ type: 'leapt', x: companion.x, y: companion.y, power: 'pounce', to });
  companion.x = to.x;
  companion.y = to.y;
  companion.pounceTicks = pounceTicks;
  hitWith(state, 'pounce', target);
}

/** From the wall behind the player, across the whole arena at the height of the nearest foe. */
function stampede(state: AscentState): void {
  const { player, rules } = state;
  const { young, spacing } = state.ascent.rules.powers.stampede;
  const target = nearestTarget(state.enemies, player, Infinity);
  if (!target) return;

  const goesRight = target.x >= player.x;
  const damage = ofDamage(state, state.powers.stampede);
  for (let place = 0; place < young; place++) {
    const from = {
      x: goesRight ? place * spacing : rules.world.width - place * spacing,
      y: target.y,
    };
    launch(state, { missile: 'herd', power: 'stampede', damage }, from, goesRight ? 0 : PI);
  }
  showPower(state, 'stampede', player);
}
