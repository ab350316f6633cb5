import { at } from '../../../engine/lists.ts';
import { dealt, type Luck } from '../../../engine/luck.ts';
import { wholeBetween } from '../../../engine/random.ts';
import type { Rules } from '../rules/index.ts';
import type { ArenaLayout, Surface } from '../rules/world.ts';
import { jumpHeight } from './physics.ts';
import { isSwarm } from './scaling.ts';
import type { Arena, Climb } from './state.ts';

export function changesArena(rules: Rules, wave: number): boolean {
  const hasItsOwn = isSwarm(rules, wave) || ownLayout(rules, wave) !== undefined;
  return hasItsOwn || (wave - 1) % rules.arenas.wavesEach === 0;
}

function ownLayout({ arenas, waves }: Rules, wave: number): ArenaLayout | undefined {
  return wave === waves.lastWave ? arenas.lastLayout : undefined;
}

export function arenaForWave(rules: Rules, luck: Luck, wave: number): Arena {
  const { layouts, wavesEach, swarmArena, jitterX, jitterY } = rules.arenas;
  if (isSwarm(rules, wave)) {
    const index = layouts.findIndex((layout) => layout.id === swarmArena);
    return buildArena(rules, at(layouts, index));
  }

  const own = ownLayout(rules, wave);
  if (own) return buildArena(rules, own);

  const turn = Math.floor((wave - 1) / wavesEach);
  const layout = at(layouts, turn % layouts.length);
  if (turn < layouts.length) return buildArena(rules, layout);

  const random = dealt(luck, 'arena', turn);
  const platforms = layout.platforms.map(({ left, right, y }) => {
    const shift = wholeBetween(random, -jitterX, jitterX);
    return {
      left: left + shift,
      right: right + shift,
      y: y + wholeBetween(random, -jitterY, jitterY),
    };
  });
  return buildArena(rules, { ...layout, platforms });
}

/** A surface that is `missing` keeps its index, and is sunk to where nothing can meet it. */
export function buildArena(
  { world, player, arenas }: Rules,
  layout: ArenaLayout,
  missing: readonly number[] = [],
): Arena {
  const surfaces = [{ left: 0, right: world.width, y: world.floorY }, ...layout.platforms].map(
    (surface, index) => (missing.includes(index) ? { ...surface, y: world.height * 2 } : surface),
  );
  const reach = jumpHeight(world, player.jumpSpeed);
  const jumps = surfaces.map((from) => jumpsFrom(from, surfaces, reach, arenas.takeOffMargin));

  function leadsTo(from: number, to: number): boolean {
    return from === to || at(jumps, from).some((jump) => leadsTo(jump.surface, to));
  }

  const climbs = jumps.map((options) =>
    surfaces.map((_, to) => options.filter((jump) => leadsTo(jump.surface, to))),
  );
  return { id: layout.id, surfaces, layout, climbs };
}

function jumpsFrom(
  from: Surface,
  surfaces: readonly Surface[],
  reach: number,
  margin: number,
): Climb[] {
  return surfaces.flatMap((to, surface) => {
    const rise = from.y - to.y;
    const left = Math.max(from.left, to.left) + margin;
    const right = Math.min(from.right, to.right) - margin;
    return rise > 0 && rise <= reach && left < right ? [{ surface, left, right }] : [];
  });
}

/** The nearest jump that leads up from one surface to another, if there is such a route. */
export function nextClimb(arena: Arena, from: number, to: number, x: number): Climb | undefined {
  let nearest: Climb | undefined;
  let shortestWalk = Infinity;
  for (const climb of arena.climbs[from]?.[to] ?? []) {
    const walk = Math.max(climb.left - x, x - climb.right);
    if (walk < shortestWalk) {
      nearest = climb;
      shortestWalk = walk;
    }
  }
  return nearest;
}
