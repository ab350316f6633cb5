import { lookUp } from '../../engine/lists.ts';
import { type Attempt, addTo } from '../../engine/subject/records.ts';
import type { Subject } from '../../engine/subject/subject.ts';
import { totalOf } from '../../lab/core/statistics.ts';
import { joust } from './game.ts';
import { targetsOf } from './lab/targets.ts';
import { type EnemyKind, ofKind } from './rules/enemies.ts';
import type { Rules } from './rules/index.ts';
import type { DeathCause, State } from './sim/state.ts';

const OTHER_CAUSES: Readonly<Record<Exclude<DeathCause, EnemyKind>, string>> = {
  lava: 'Lava',
  troll: 'Lava troll',
  pterodactyl: 'Pterodactyl',
  player: 'The other player',
};

function nameOf({ enemies }: Rules, cause: DeathCause): string {
  return lookUp(OTHER_CAUSES, cause) ?? ofKind(enemies, cause as EnemyKind).name;
}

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

  watch({ rules, wave, events }: State, attempt: Attempt): void {
    if (wave.stage === 'fighting') attempt.ticks++;
    for (const event of events) {
      if (event.type === 'mounted') addTo(attempt.counts, 'hatched', 1);
      if (event.type !== 'died') continue;
      attempt.harm++;
      addTo(attempt.harmBy, nameOf(rules, event.cause), 1);
    }
  },
  targetsOf,
  hasCleared: ({ wave }: State): boolean => wave.stage !== 'fighting',
  causeOfLoss: ({ rules, ending }: State): string | null =>
    ending === null || ending === 'retired' ? null : nameOf(rules, ending),
};
