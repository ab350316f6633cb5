/** An egg's fall and its collection. */
import { type Point, rememberPlace } from '../../../engine/collision.ts';
import { allowFractions, MOVER_FIELDS } from '../../../engine/fractions.ts';
import { at } from '../../../engine/lists.ts';
import type { EggRules } from '../rules/eggs.ts';
import { emit } from './events.ts';
import { breedFromEgg, hatchTicksOfWave, incubate, remount } from './hatching.ts';
import { fall, isInLava, moveBody } from './physics.ts';
import { isRiding } from './queries.ts';
import { award } from './rewards.ts';
import type { Body, Breed, Egg, Enemy, Player, State } from './state.ts';
import { bodiesTouch } from './wrap.ts';

export function addEgg(state: State, hatchesAs: Breed, { x, y }: Point, extraTicks: number): Egg {
  const hatchTicks = hatchTicksOfWave(state) + extraTicks;
  const egg: Egg = {
    x,
    y,
    previousX: x,
    previousY: y,
    vx: 0,
    vy: 0,
    width: state.rules.eggs.width,
    height: state.rules.eggs.height,
    grounded: false,
    id: state.nextId++,
    hatchesAs,
    hatchTicks,
    ticksLeft: hatchTicks,
    stage: 'shell',
    graceTicks: 0,
    hasBounced: false,
    mount: null,
  };
  state.eggs.push(allowFractions(egg, MOVER_FIELDS));
  return egg;
}

export function layEgg(state: State, enemy: Enemy): void {
  const egg = addEgg(state, breedFromEgg(state, enemy), enemy, 0);
  egg.vx = enemy.vx;
  egg.vy = state.rules.eggs.launchSpeed;
  egg.graceTicks = state.rules.eggs.graceTicks;
}

export function stepEggs(state: State): void {
  const { eggs } = state;
  for (let index = eggs.length - 1; index >= 0; index--) {
    const isGone = stepEgg(state, eggs[index] as Egg);
    if (isGone) eggs.splice(index, 1);
  }
}

/** Tells whether the egg is gone: burned, collected or back in the saddle. */
function stepEgg(state: State, egg: Egg): boolean {
  const wasAtRest = egg.grounded;
  egg.previousX = egg.x;
  egg.previousY = egg.y;
  if (egg.mount) rememberPlace(egg.mount);
  if (egg.graceTicks > 0) egg.graceTicks--;
  tumble(state, egg);
  if (isInLava(state, egg)) {
    emit(state, 'eggBurned', egg);
    return true;
  }
  if (wasAtRest && egg.grounded) incubate(state, egg);

  // Collection comes before the last step of hatching, so no rider appears on a player.
  const collector = egg.graceTicks === 0 ? playerTouching(state, egg) : undefined;
  if (collector) collect(state, egg, collector);
  else if (egg.ticksLeft === 0) remount(state, egg);
  return collector !== undefined || egg.ticksLeft === 0;
}

function tumble(state: State, egg: Egg): void {
  const { flight, eggs } = state.rules;
  fall(flight, egg);
  const speed = egg.vy;
  const contact = moveBody(state, egg, eggs.bounce, 0);
  if (contact === 'none') return;

  egg.hasBounced = true;
  if (contact === 'landing' && speed < eggs.restSpeed) {
    egg.vx = 0;
    emit(state, 'eggRested', egg);
    return;
  }
  if (contact === 'landing') bounceUp(eggs, egg, speed);
  emit(state, 'eggBounced', egg);
}

/** For an egg that has just landed at this speed. */
export function bounceUp({ bounce }: EggRules, egg: Body, speed: number): void {
  egg.grounded = false;
  egg.vy = -speed * bounce;
  egg.vx *= bounce;
}

function playerTouching({ players, rules }: State, egg: Egg): Player | undefined {
  for (const player of players) {
    if (isRiding(player) && bodiesTouch(rules.world, player, egg)) return player;
  }
  return undefined;
}

function collect(state: State, egg: Egg, player: Player): void {
  const { eggLadder, airCatch } = state.rules.scoring;
  const inAir = !egg.hasBounced;
  const rung = Math.min(player.eggsInARow++, eggLadder.length - 1);
  const points = at(eggLadder, rung) + (inAir ? airCatch : 0);
  state.tally.eggsCollected++;
  if (inAir) state.tally.eggsCaughtInAir++;

  const { x, y, stage } = egg;
  state.events.push({ type: 'eggCollected', x, y, player: player.id, points, inAir, stage });
  award(state, player, points);
}
