import { at } from '../../../engine/lists.ts';
import type { Coach, Picks, StageNote } from '../../../kit/coach.ts';
import { teddyball } from '../game.ts';
import { bossOf } from '../rules/bosses.ts';
import type { Rules } from '../rules/index.ts';
import { causeName } from '../sim/causes.ts';
import type { State } from '../sim/state.ts';

const PERKS: Picks<State, Rules> = {
  title: 'Perks',
  nameOf: ({ rush }, id) => rush?.perks.find((perk) => perk.id === id)?.name,
  heldIn: (state) => teddyball.details?.(state)?.build ?? [],
};

/** A table of Rush is dealt from its world's levels, so it goes by the world's name. */
function describeStage({ levels, worlds, bosses, rush }: Rules, stage: number): StageNote {
  const number = rush ? at(at(rush.stages, stage - 1).sources, 0) : stage;
  const level = at(levels, number - 1);
  const world = at(worlds, level.world - 1);
  if (level.goal === 'boss') return { name: bossOf(bosses, world.id).name, isBoss: true };
  return { name: rush ? world.name : level.name };
}

export const coach: Coach<State, Rules> = {
  game: teddyball,
  stageNoun: ({ rush }) => (rush ? 'Table' : 'Level'),
  describeStage,
  isWin: ({ won }) => won,
  causeOf: ({ ending }) => (ending === 'won' ? null : ending),
  nameCause: causeName,
  picksOf: ({ rush }) => rush && PERKS,
};
