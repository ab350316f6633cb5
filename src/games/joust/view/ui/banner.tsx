import type { ComponentChildren } from 'preact';
import { seconds } from '../../../../engine/time.ts';
import { formatNumber } from '../../../../kit/ui/format.ts';
import { layoutOfWave } from '../../sim/arena.ts';
import type { State } from '../../sim/state.ts';
import { CAVERNS } from '../art/caverns.ts';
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
  const isNewCavern = wave.number === 1 || layoutOfWave(rules, wave.number - 1) !== arena.layout;
  return {
    title: wave.number === rules.waves.table.length ? 'Final wave' : `Wave ${wave.number}`,
    detail: isNewCavern ? CAVERNS[arena.layout].name : undefined,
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

export function bannerFor(state: State): ComponentChildren {
  if (state.choosing || state.ending) return null;
  const banner = state.wave.stage === 'fighting' ? opening(state) : closing(state);
  return (
    banner && (
      <div key={banner.title} class="joust-banner">
        <strong>{banner.title}</strong>
        {banner.detail && <p>{banner.detail}</p>}
      </div>
    )
  );
}
