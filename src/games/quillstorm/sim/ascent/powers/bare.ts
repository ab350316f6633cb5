/** The Bare family spends its coat to the last quill, and is paid for it. */
import { distance } from '../../../../../engine/collision.ts';
import { removeWhere } from '../../../../../engine/lists.ts';
import { canShoot, isCoatThin } from '../../stats.ts';
import { launchRing, ofDamage, showPower } from '../missiles.ts';
import type { AscentState } from '../state.ts';
import { foesWithin, hitWith } from './area.ts';

export function stepBare(state: AscentState): void {
  const { ascent } = state;
  if (!isCoatThin(state)) ascent.isBareArmed = true;
  if (!ascent.isBareArmed || canShoot(state)) return;

  ascent.isBareArmed = false;
  if (state.powers.lastStand > 0) burst(state);
  if (state.powers.shedSkin > 0) shedSkin(state);
  if (state.powers.supernova > 0) goNova(state);
}

function burst(state: AscentState): void {
  const { player, powers } = state;
  const damage = ofDamage(state, state.ascent.rules.powers.bare.ringDamage);
  launchRing(state, { missile: 'burst', power: 'lastStand', damage }, player, powers.lastStand);
  showPower(state, 'lastStand', player);
}

function shedSkin(state: AscentState): void {
  const { player, ascent, clock } = state;
  const { wipeRadius, newSkinTicks } = ascent.rules.powers.bare;
  if (clock < ascent.skinReadyAt) return;
  ascent.skinReadyAt = clock + state.powers.shedSkin + newSkinTicks;
  player.invincibleTicks = Math.max(player.invincibleTicks, state.powers.shedSkin);
  removeWhere(state.shots, (shot) => distance(shot, player) <= wipeRadius);
  showPower(state, 'shedSkin', player, wipeRadius);
}

function goNova(state: AscentState): void {
  const { radius } = state.ascent.rules.powers.supernova;
  showPower(state, 'supernova', state.player, radius);
  for (const enemy of foesWithin(state, state.player, radius)) hitWith(state, 'supernova', enemy);
}
