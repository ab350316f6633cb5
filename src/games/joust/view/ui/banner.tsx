import type { ComponentChildren, VNode } from 'preact';
import { seconds } from '../../../../engine/time.ts';
import { formatNumber } from '../../../../kit/ui/format.ts';
import type { State } from '../../sim/state.ts';
import { CAVERNS } from '../art/caverns.ts';
import { opensCavern } from '../journey.ts';
import { goalOf, SPECIAL_NAMES } from './special-waves.ts';

const PLAIN_TICKS = seconds(1.8);
const SPECIAL_TICKS = seconds(3);

interface Announcement {
  readonly title: string;
  readonly detail: string | undefined;
}

function opening({ rules, wave, arena }: State): Announcement | undefined {
  if (wave.stageTicks > (wave.special ? SPECIAL_TICKS : PLAIN_TICKS)) return undefined;
  if (wave.special && rules.extras) {
    return { title: SPECIAL_NAMES[wave.special], detail: goalOf(wave.special, rules.extras) };
  }
  return {
    title: wave.number === rules.waves.table.length ? 'Final wave' : `Wave ${wave.number}`,
    detail: opensCavern(rules, wave.number) ? CAVERNS[arena.layout].name : undefined,
  };
}

function closing({ rules, wave }: State): Announcement {
  const title = 'Wave cleared';
  if (!rules.extras || (wave.special !== 'survival' && wave.special !== 'team')) {
    return { title, detail: undefined };
  }
  const bonus = wave.bonusOpen ? `+${formatNumber(rules.extras.specialWaves.bonus)}` : 'no bonus';
  return { title, detail: `${SPECIAL_NAMES[wave.special]}: ${bonus}` };
}

function written({ title, detail }: Announcement, className: string): VNode {
  return (
    <div key={title} class={className}>
      <strong>{title}</strong>
      {detail && <p>{detail}</p>}
    </div>
  );
}

/** Riders are in play as a wave opens, so it is announced on the ground, where none can be hidden. */
export function openingFor(state: State): ComponentChildren {
  if (state.choosing || state.ending || state.wave.stage !== 'fighting') return null;
  const announcement = opening(state);
  return announcement && written(announcement, 'joust-opening');
}

export function bannerFor(state: State): ComponentChildren {
  if (state.choosing || state.ending || state.wave.stage !== 'cleared') return null;
  return written(closing(state), 'joust-banner');
}
