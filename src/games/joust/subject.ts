import { type Attempt, addTo } from '../../engine/subject/records.ts';
import type { Subject } from '../../engine/subject/subject.ts';
import { totalOf } from '../../lab/core/statistics.ts';
import { joust } from './game.ts';
import { ENEMIES } from './rules/enemies.ts';
import type { Rules } from './rules/index.ts';
import type { DeathCause, State } from './sim/state.ts';

const CAUSES: Readonly<Record<DeathCause, string>> = {
  buzzard: ENEMIES.buzzard.name,
  knight: ENEMIES.knight.name,
  shadowLord: ENEMIES.shadowLord.name,
  lava: 'Lava',
  troll: 'Lava troll',
  pterodactyl: 'Pterodactyl',
  player: 'The other player',
};

export const JOUST: Subject<Rules, State> = {
  game: joust,
  title: 'Joust',
  stageNoun: 'wave',
  harmTitle: 'Lives lost',
  difficulty: { title: 'Lives lost a wave', per: 'attempt' },
  stageGauges: [
    {
      id: 'eggsHatched',
      title: 'Eggs that hatch in a wave',
      unit: 'count',
      read: (attempts) => totalOf(attempts, ({ counts }) => counts.hatched ?? 0) / attempts.length,
    },
  ],

  watch({ wave, events }: State, attempt: Attempt): void {
    if (wave.stage === 'fighting') attempt.ticks++;
    for (const event of events) {
      if (event.type === 'mounted') addTo(attempt.counts, 'hatched', 1);
      if (event.type !== 'died') continue;
      attempt.harm++;
      addTo(attempt.harmBy, CAUSES[event.cause], 1);
    }
  },
  hasCleared: ({ wave }: State): boolean => wave.stage === 'cleared',
  causeOfLoss: ({ ending }: State): string | null =>
    ending === null || ending === 'retired' ? null : CAUSES[ending],
};
