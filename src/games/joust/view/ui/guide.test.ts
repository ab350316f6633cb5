import { render } from 'preact-render-to-string';
import { expect, it, vi } from 'vitest';
import { overrideRules } from '../../../../lab/core/overrides.ts';
import { ARCADE_RULES, CLASSIC_RULES, TUNED_RULES } from '../../rules/v1/index.ts';
import { TUNED_RULES as SECOND_RULES } from '../../rules/v2/index.ts';
import { pagesOf } from './guide.tsx';

// A picture needs a canvas.
vi.mock('../../../../kit/ui/picture.tsx', () => ({ Picture: () => null }));

const RELEASED = { tuned: TUNED_RULES, classic: CLASSIC_RULES, arcade: ARCADE_RULES };

/** The guide's words in a run of `mode`, with each tag as a space. */
function textOf(mode, changed = {}) {
  const rulesByMode = { ...RELEASED, ...changed };
  return Object.values(pagesOf({ rules: rulesByMode[mode], rulesByMode }))
    .map((page) => render(page()))
    .join('')
    .replace(/(<[^>]*>)+/g, ' ');
}

it.each([
  ['tuned', 'arrivals.safeTicks', 210, 'shielded for 3.5 s'],
  ['tuned', 'flight.tieMargin', 9, 'within 9 pixels'],
  ['tuned', 'scoring.paidDefeats', 6, 'the first 6 times'],
  ['tuned', 'enemies.knight.speed', 2.7, 'Speed 2.7 · 200 points'],
  ['tuned', 'scoring.riders.knight', 222, '222 points, or 750 in Arcade'],
  ['classic', 'lives.start', 8, 'Lives 3 8 5'],
  ['classic', 'waves.maxCount', 1, 'Riders in wave 1 2 1 3'],
  ['classic', 'waves.unlocks.shadowLord', 11, 'Shadow Lords from wave 7 11 5'],
  ['arcade', 'scoring.riders.knight', 1234, '200 points, or 1,234 in Arcade'],
  ['arcade', 'extras.pterodactyl.stallTicks', 600, 'drags on for 10 s'],
  ['arcade', 'extras.troll.firstWave', 13, 'from wave 13'],
  ['arcade', 'extras.specialWaves.bonus', 4500, 'Lose no life for 4,500 points'],
])('shows a change to %s in %s', (mode, key, value, words) => {
  const changed = overrideRules(RELEASED[mode], { [key]: value }, Object.values(RELEASED));
  expect(textOf('tuned')).not.toContain(words);
  expect(textOf('tuned', { [mode]: changed })).toContain(words);
});

it('explains the grey coin and the caverns only in a run that has them', () => {
  const second = textOf('tuned', { tuned: SECOND_RULES });
  for (const words of ['only the first time', 'grey coin', 'The Frozen Vault', 'Waves 11–15']) {
    expect(second).toContain(words);
    expect(textOf('tuned')).not.toContain(words);
  }
});

it('gives the points of the run that is paused', () => {
  expect(textOf('arcade')).toContain('Speed 2.2 · 750 points Shadow Lord');
});

it("lists only the enemies that the run's rules have", () => {
  const { shadowLord, ...enemies } = TUNED_RULES.enemies;
  expect(textOf('tuned')).toContain('swoops');
  expect(textOf('tuned', { tuned: { ...TUNED_RULES, enemies } })).not.toContain('swoops');
});
