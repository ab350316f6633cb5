/** The answer to a rider who keeps where no lance can get above it, or who waits in one place. */
import type { Box, Point } from '../../../../engine/collision.ts';
import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../../../engine/maths.ts';
import { isRiding } from '../queries.ts';
import type { Player } from '../state.ts';
import { distanceAcross, offsetAcross } from '../wrap.ts';
import { unhorse } from './eggs.ts';
import type { DuelState, Skulk } from './state.ts';

export function createSkulk({ x, y }: Point): Skulk {
  return { gauge: 0, habit: null, x, y, ticks: 0 };
}

function isClinging({ rules, arena, duel }: DuelState, rider: Box): boolean {
  const { clingDepth } = duel.rules.skulk;
  const head = rider.y - rider.height / 2;
  if (head < rules.world.ceilingY + clingDepth) return true;
  return arena.ledges.some((ledge) => {
    const gap = head - (ledge.y + ledge.height / 2);
    if (gap < 0 || gap >= clingDepth) return false;
    return Math.abs(offsetAcross(rules.world, rider.x, ledge.x)) * 2 < ledge.width + rider.width;
  });
}

export function stepSkulking(state: DuelState, players: readonly Player[]): void {
  const { skulks } = state.duel.round;
  for (const player of players) {
    if (!isRiding(player)) skulks[player.id] = createSkulk(player);
    else if (!player.held) watch(state, player, at(skulks, player.id));
  }
}

function watch(state: DuelState, rider: Player, skulk: Skulk): void {
  const rules = state.duel.rules.skulk;
  const { x, y, id } = rider;
  skulk.ticks++;
  if (distanceAcross(state.rules.world, rider, skulk) > rules.hideRadius) {
    skulk.x = x;
    skulk.y = y;
    skulk.ticks = 0;
  }

  const before = skulk.gauge;
  const isHiding = skulk.ticks > rules.hideTicks;
  skulk.habit = isClinging(state, rider) ? 'clinging' : isHiding ? 'hiding' : null;
  const rate = skulk.habit === 'clinging' ? rules.clingRate : rules.hideRate;
  skulk.gauge = clamp(before + (skulk.habit ? rate : -rules.recoveryRate), 0, rules.full);

  if (skulk.gauge === rules.full) unhorse(state, rider, 'skulking');
  else if (before < rules.warning && skulk.gauge >= rules.warning) {
    state.events.push({ type: 'skulkWarned', x, y, player: id });
  }
}
