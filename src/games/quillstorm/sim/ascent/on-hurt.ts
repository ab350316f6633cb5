/** What powers do about a blow to the player. */
import { launchRing, ofDamage, showPower } from './missiles.ts';
import type { AscentState } from './state.ts';

/** For any blow that lands, whatever then takes it. */
export function answerBlow(state: AscentState): void {
  const { ascent, powers, player } = state;
  ascent.wasHit = true;
  if (powers.riposte === 0) return;
  const damage = ofDamage(state, ascent.rules.powers.bristle.riposteDamage);
  launchRing(state, { missile: 'burst', power: 'riposte', damage }, player, powers.riposte);
  showPower(state, 'riposte', player);
}

/** Returns whether a companion took the blow. */
export function guard(state: AscentState): boolean {
  const { ascent, powers, companions, clock } = state;
  const [guardian] = companions;
  if (!guardian || powers.guard === 0 || clock < ascent.guardReadyAt) return false;

  const { guardTicks, guardDazeTicks } = ascent.rules.powers.pack;
  ascent.guardReadyAt = clock + guardTicks / powers.guard;
  guardian.x = state.player.x;
  guardian.y = state.player.y;
  guardian.dazedTicks = guardDazeTicks;
  showPower(state, 'guard', guardian);
  return true;
}

/** Returns what is left of the blow once the coat has taken its share. */
export function mail(state: AscentState, blow: number): number {
  const { ascent, powers, player } = state;
  const { healthPerQuill } = ascent.rules.powers.bristle;
  const absorbed = Math.min((blow * powers.quillMail) / 100, player.quills * healthPerQuill, blow);
  if (absorbed === 0) return blow;
  player.quills = Math.max(0, player.quills - absorbed / healthPerQuill);
  showPower(state, 'quillMail', player);
  return blow - absorbed;
}
