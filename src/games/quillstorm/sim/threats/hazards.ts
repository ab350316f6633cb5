/** Each hazard comes on a timetable, which starts again with every wave. */
import { dealt } from '../../../../engine/luck.ts';
import { between, type Random } from '../../../../engine/random.ts';
import type { HazardId } from '../../rules/ascent.ts';
import type { AscentState } from '../ascent/state.ts';
import { crackBranch, stepBranches } from './crumbling.ts';
import { dropFromCanopy, spreadAbout, sprout } from './patterns.ts';
import { blow, raiseGust } from './wind.ts';

function growThorns(state: AscentState, random: Random): void {
  const { thorns } = state.ascent.rules.threats.hazards;
  const middle = state.player.x + between(random, -thorns.scatter, thorns.scatter);
  for (const x of spreadAbout(state, middle, thorns)) sprout(state, 'thorns', thorns.patch, x);
}

function loosenIcicles(state: AscentState, random: Random): void {
  const { icicles } = state.ascent.rules.threats.hazards;
  const middle = state.player.x + between(random, -icicles.scatter, icicles.scatter);
  for (const x of spreadAbout(state, middle, icicles)) {
    dropFromCanopy(state, 'icicles', icicles.icicle, x);
  }
}

const ONSETS: Readonly<Record<HazardId, (state: AscentState, random: Random) => void>> = {
  thorns: growThorns,
  wind: raiseGust,
  crumbling: crackBranch,
  icicles: loosenIcicles,
};

export function stepHazards(state: AscentState): void {
  const { ascent, wave } = state;
  const { hazards, firstHazardWave } = ascent.rules.threats;
  if (ascent.gust) blow(state, ascent.gust);
  if (ascent.rottenBranches.length > 0) stepBranches(state);
  if (wave.number < firstHazardWave) return;

  for (const id of ascent.hazards) {
    const since = wave.ticks - hazards[id].firstTicks;
    if (since < 0 || since % hazards[id].everyTicks !== 0) continue;
    ONSETS[id](state, dealt(state, id, wave.number, since));
  }
}
