/** What Ascent has to teach, each at the time when it matters. */

import type { ComponentChildren } from 'preact';
import { seconds } from '../../../../../engine/time.ts';
import { byDevice, Hint } from '../../../../../kit/ui/prompts.tsx';
import type { HeroId } from '../../../rules/heroes.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import { isSwarm } from '../../../sim/scaling.ts';
import { hazardWords } from './hazard-words.ts';

/** The first wave opens with the controls, and then has time for the hero and for the hazard. */
const HERO_TICKS = seconds(14);
const LESSON_TICKS = seconds(7);
/** Someone who has this many quills stuck may not know how to call them back. */
const FORGOTTEN_QUILLS = 14;

function control(action: 'fire' | 'jump', onTouch: string): ComponentChildren {
  const key = <Hint of={action} />;
  return byDevice<ComponentChildren>({ keyboard: key, gamepad: key, touch: onTouch });
}

const fire = (): ComponentChildren => control('fire', 'the right thumb');

const HERO_LESSONS: Readonly<Record<HeroId, () => ComponentChildren>> = {
  plain: () => 'A full coat is armour. Rest, and it grows back.',
  gleaner: () => 'Your quills never regrow. Pick them up where they fall.',
  roller: () => <>Roll through foes with {fire()}. Nothing hurts a roll.</>,
  sniper: () => <>Hold {fire()} to draw, and let go when it is full.</>,
  mother: () => <>Hold {fire()}: your young stand and shoot for you.</>,
  glider: () => <>Hold {control('jump', 'up')} to glide. Again in the air flaps.</>,
};

export function opensAct({ rules, wave }: AscentState): boolean {
  return (wave.number - 1) % rules.waves.bossEvery === 0 && !isSwarm(rules, wave.number);
}

export function lessonFor(state: AscentState): ComponentChildren {
  const { ascent, rules, wave } = state;
  const from = wave.number === 1 ? HERO_TICKS : 0;
  // The controls' hint stays until the third volley, and may have taken all of that time.
  const isReminder = wave.number === 2 && wave.ticks < LESSON_TICKS;
  if (wave.ticks < from || isReminder) return HERO_LESSONS[ascent.hero.id]();

  const hazard = opensAct(state) && ascent.hazards[Math.floor((wave.ticks - from) / LESSON_TICKS)];
  if (hazard) {
    const { name, advice } = hazardWords(rules, hazard);
    return `${name}: ${advice}`;
  }
  if (ascent.stuck.length >= FORGOTTEN_QUILLS)
    return <>Let go of {fire()} to call your quills home.</>;
  return null;
}
