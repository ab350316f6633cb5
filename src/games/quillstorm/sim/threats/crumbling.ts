/** A branch cracks, falls on whatever is beneath it, and after a while grows back. */
import { distanceToBox } from '../../../../engine/collision.ts';
import { at, cheapest, removeWhere } from '../../../../engine/lists.ts';
import type { Surface } from '../../rules/world.ts';
import { buildArena } from '../arena.ts';
import type { AscentState } from '../ascent/state.ts';
import { AIRBORNE, FLOOR } from '../physics.ts';
import { addMenace } from './menaces.ts';
import { ticksToCover } from './patterns.ts';
import type { RottenBranch } from './state.ts';

function middleOf({ left, right, y }: Surface): { x: number; y: number; width: number } {
  return { x: (left + right) / 2, y, width: right - left };
}

function hasFallen({ ascent }: AscentState, { ticks }: RottenBranch): boolean {
  return ticks >= ascent.rules.threats.hazards.crumbling.branch.warningTicks;
}

/** The sound one that is nearest to the player. */
export function crackBranch(state: AscentState): void {
  const { arena, ascent, player, rules } = state;
  const { branch } = ascent.rules.threats.hazards.crumbling;
  const isSound = (index: number): boolean =>
    index !== FLOOR && !ascent.rottenBranches.some(({ surface }) => surface === index);
  const nearest = cheapest(
    arena.surfaces.filter((_, index) => isSound(index)),
    (surface) => distanceToBox(player, { height: 0, ...middleOf(surface) }),
  );
  if (!nearest) return;

  ascent.rottenBranches.push({ surface: arena.surfaces.indexOf(nearest), ticks: 0 });
  const { x, y, width } = middleOf(nearest);
  addMenace(state, 'crumbling', branch, {
    x,
    y: y + branch.height / 2,
    width,
    vy: branch.speed,
    lifeTicks: ticksToCover(rules.world.floorY - y - branch.height, branch),
  });
}

export function stepBranches(state: AscentState): void {
  const { branch, goneTicks } = state.ascent.rules.threats.hazards.crumbling;
  for (const rotten of state.ascent.rottenBranches) {
    if (++rotten.ticks === branch.warningTicks) giveWay(state, rotten.surface);
  }
  regrowBranches(state, ({ ticks }) => ticks >= branch.warningTicks + goneTicks);
}

function rebuildArena(state: AscentState): void {
  const fallen = state.ascent.rottenBranches.filter((rotten) => hasFallen(state, rotten));
  const missing = fallen.map(({ surface }) => surface);
  state.arena = buildArena(state.rules, state.arena.layout, missing);
}

function giveWay(state: AscentState, surface: number): void {
  const { player, enemies, drops } = state;
  rebuildArena(state);
  for (const body of [player, ...enemies, ...drops]) {
    if (body.surface === surface) body.surface = AIRBORNE;
  }
  if (player.lastSurface === surface) player.lastSurface = FLOOR;
}

export function regrowBranches(state: AscentState, isDue: (rotten: RottenBranch) => boolean): void {
  const { rottenBranches } = state.ascent;
  if (!rottenBranches.some(isDue)) return;
  for (const rotten of rottenBranches) {
    if (!isDue(rotten) || !hasFallen(state, rotten)) continue;
    const platform = at(state.arena.layout.platforms, rotten.surface - 1);
    state.events.push({ type: 'branchRegrew', ...middleOf(platform) });
  }
  removeWhere(rottenBranches, isDue);
  rebuildArena(state);
}
