/** From an egg at rest to a rider: the shell breaks, a mount flies in, the hatchling climbs on. */
import { ofKind } from '../rules/enemies.ts';
import { facingInward } from './arena.ts';
import { addEnemy } from './enemies.ts';
import { bottomOf } from './queries.ts';
import type { Breed, Egg, EggStage, Mount, State } from './state.ts';

export function hatchTicksOfWave({ rules, wave }: State): number {
  const eased = rules.waves.easedHatching;
  return eased && wave.number <= eased.lastWave ? eased.ticks : rules.eggs.hatchTicks;
}

export function breedFromEgg({ rules, wave }: State, { kind, defeats }: Breed): Breed {
  const stronger = ofKind(rules.enemies, kind).hatchesInto;
  const { lockedSpeedScale } = rules.eggs;
  if (lockedSpeedScale !== null && wave.number < ofKind(rules.waves.unlocks, stronger)) {
    return { kind, speedScale: lockedSpeedScale, defeats: defeats + 1 };
  }
  return { kind: stronger, speedScale: 1, defeats: defeats + 1 };
}

export function incubate(state: State, egg: Egg): void {
  const { eggs, flight } = state.rules;
  const { kind } = egg.hatchesAs;
  egg.ticksLeft--;
  if (egg.mount) flyMount(state, egg, egg.mount);

  if (egg.ticksLeft === eggs.hatchlingTicks) {
    grow(egg, 'hatchling', egg.width, eggs.hatchlingHeight);
    egg.mount = summonMount(state, egg);
    state.events.push({ type: 'hatched', x: egg.x, y: egg.y, kind });
  } else if (egg.ticksLeft === eggs.mountingTicks) {
    grow(egg, 'mounting', flight.width, flight.height);
    state.events.push({ type: 'mountLanded', x: egg.x, y: egg.y, kind });
  }
}

function grow(egg: Egg, stage: EggStage, width: number, height: number): void {
  egg.y = bottomOf(egg) - height / 2;
  egg.previousY = egg.y;
  egg.stage = stage;
  egg.width = width;
  egg.height = height;
}

function summonMount({ rules }: State, egg: Egg): Mount {
  const { world, flight, eggs } = rules;
  const facing = facingInward(rules, egg);
  const x = facing === 1 ? -flight.width : world.width + flight.width;
  const y = Math.max(world.ceilingY + flight.height, egg.y - eggs.mountDescent);
  return { x, y, previousX: x, previousY: y, vx: 0, vy: 0, facing };
}

/** Covers an equal share of the way in each tick that is left, so it lands on time from anywhere. */
function flyMount({ rules }: State, egg: Egg, mount: Mount): void {
  const ticksToGo = Math.max(1, egg.ticksLeft - rules.eggs.mountingTicks + 1);
  mount.vx = (egg.x - mount.x) / ticksToGo;
  mount.vy = (bottomOf(egg) - rules.flight.height / 2 - mount.y) / ticksToGo;
  mount.x += mount.vx;
  mount.y += mount.vy;
}

export function remount(state: State, egg: Egg): void {
  const { x, y, id, kind } = addEnemy(state, egg.hatchesAs, egg, facingInward(state.rules, egg));
  state.tally.eggsHatched++;
  state.events.push({ type: 'mounted', x, y, id, kind });
}
