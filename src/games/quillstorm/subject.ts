import { type Attempt, addTo } from '../../engine/subject/records.ts';
import type { Subject } from '../../engine/subject/subject.ts';
import { isDownToReserve } from './bot/aiming.ts';
import { quillstorm } from './game.ts';
import { RUN_GAUGES, STAGE_GAUGES } from './lab/gauges.ts';
import { targetsOf } from './lab/targets.ts';
import { UPGRADE_CHOICES } from './lab/trials.ts';
import type { Rules } from './rules/index.ts';
import { isBoss } from './rules/roles.ts';
import { actNumber } from './sim/ascent/acts.ts';
import { isVulnerable } from './sim/enemy-search.ts';
import { culpritName } from './sim/harm.ts';
import { isSwarm } from './sim/scaling.ts';
import type { State } from './sim/state.ts';
import { canShoot } from './sim/stats.ts';
import { isChoosing } from './sim/step.ts';

function watch(state: State, attempt: Attempt): void {
  const { counts } = attempt;
  for (const event of state.events) {
    if (event.type === 'hurt') attempt.harm += event.amount;
    if (event.type === 'chose') addTo(counts, 'picks', 1);
  }
  if (state.ascent) counts.act = actNumber(state.rules.waves, attempt.stage);
  if (isChoosing(state) || state.wave.stage !== 'fighting') return;

  attempt.ticks++;
  attempt.isEndless = isSwarm(state.rules, attempt.stage);
  if (attempt.isEndless) counts.swarm = attempt.ticks;
  if (state.enemies.length === 0) return;
  addTo(counts, 'fighting', 1);
  if (!canShoot(state)) addTo(counts, 'empty', 1);
  if (isDownToReserve(state)) addTo(counts, 'low', 1);
  const bosses = state.enemies.filter(({ row }) => isBoss(row));
  for (const { kind } of bosses) addTo(counts, kind, 1);
  if (bosses.some(isVulnerable)) addTo(counts, 'bossOpen', 1);
}

export const QUILLSTORM: Subject<Rules, State> = {
  game: quillstorm,
  title: 'Quillstorm',
  stageNoun: 'wave',
  harmTitle: 'Health lost',
  difficulty: { title: 'Health lost a wave', per: 'attempt' },
  stageGauges: STAGE_GAUGES,
  runGauges: RUN_GAUGES,
  choices: UPGRADE_CHOICES,

  watch,
  hasCleared: ({ wave }: State): boolean => wave.stage !== 'fighting',
  causeOfLoss: ({ rules, death }: State): string | null =>
    death && `${culpritName(rules, death)} (${death.attack})`,
  targetsOf,
};
