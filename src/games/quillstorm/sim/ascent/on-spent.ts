/** What becomes of a quill whose flight is over. */
import { tossDrop } from '../drops.ts';
import { groundBelow } from '../physics.ts';
import type { Quill } from '../state.ts';
import { addCloud } from './clouds.ts';
import type { AscentState } from './state.ts';

export function afterFlight(state: AscentState, quill: Quill): void {
  const { hero, rules } = state.ascent;
  if (quill.missile?.id === 'toadstool') {
    addCloud(state, 'deathCap', rules.powers.deathCap.cloud, quill);
  }
  // A wave ends only when its drops are in, so none is made once it is won.
  if (hero.gleaning && quill.refund > 0 && state.wave.stage === 'fighting') {
    tossDrop(state, 'quills', quill, quill.refund, hero.gleaning.drop);
  }
  if (quill.owner === 'player' && state.powers.recall > 0) stick(state, quill);
}

function stick({ ascent, enemies, arena }: AscentState, quill: Quill): void {
  const { mostStuck, stuckTicks } = ascent.rules.powers.recall;
  const { x, angle, damage } = quill;
  const hasHost = enemies.some(({ id, health }) => id === quill.hostId && health > 0);
  const killedItsHost = quill.hostId !== 0 && !hasHost;
  const y = killedItsHost ? groundBelow(arena.surfaces, quill) : quill.y;
  const hostId = hasHost ? quill.hostId : 0;
  ascent.stuck.push({ x, y, angle, damage, hostId, ticksLeft: stuckTicks });
  if (ascent.stuck.length > mostStuck) ascent.stuck.shift();
}
