import { keysOf, lookUp } from '../../../engine/lists.ts';
import type { Coach, Picks, StageNote } from '../../../kit/coach.ts';
import { outfit } from '../bot/outfit.ts';
import { quillstorm } from '../game.ts';
import type { Rules } from '../rules/index.ts';
import { rowOf } from '../rules/roles.ts';
import { bossesOfWave } from '../sim/roster.ts';
import { isBossWave, isSwarm } from '../sim/scaling.ts';
import type { State } from '../sim/state.ts';

const CARDS: Picks<State, Rules> = {
  title: 'Cards',
  nameOf: ({ upgrades }, id) => upgrades.find((card) => card.id === id)?.name,
  heldIn: ({ build }) => keysOf(build).map((id) => ({ id, level: build[id] ?? 0 })),
};

function describeStage(rules: Rules, wave: number): StageNote {
  if (isSwarm(rules, wave)) return { name: 'The swarm' };
  if (!isBossWave(rules, wave)) return {};
  const names = bossesOfWave(rules, wave).map((kind) => rowOf(rules, kind).name);
  return { name: names.length > 1 ? 'Both bosses' : names[0], isBoss: true };
}

function nameCause({ enemies, ascent }: Rules, id: string): string | undefined {
  return lookUp<{ name: string }>({ ...enemies, ...ascent?.threats.hazards }, id)?.name;
}

export const coach: Coach<State, Rules> = {
  game: quillstorm,
  stageNoun: () => 'Wave',
  describeStage,
  outfit,
  isWin: ({ rules, wave, ascent }) => ascent?.isWon ?? isSwarm(rules, wave.number),
  describeWin: ({ ascent }) => (ascent ? undefined : 'Reaching the swarm counts as a win.'),
  causeOf: ({ death }) => death?.by ?? null,
  nameCause,
  picksOf: () => CARDS,
};
