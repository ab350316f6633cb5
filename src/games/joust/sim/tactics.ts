/** What each kind of enemy decides: which way to go, and at what height. */
import { cheapest } from '../../../engine/lists.ts';
import { clamp, signOf } from '../../../engine/maths.ts';
import { between, chance } from '../../../engine/random.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import { isRiding } from './queries.ts';
import type { Enemy, Player, State } from './state.ts';
import { distanceAcross, offsetAcross } from './wrap.ts';

type Tactic = (state: State, enemy: Enemy, prey: Player) => void;

const TACTICS: Readonly<Record<EnemyKind, Tactic>> = {
  buzzard: wander,
  knight: pursue,
  shadowLord: seekHeight,
};

export function decide(state: State, enemy: Enemy): void {
  const { rules, random } = state;
  if (enemy.spentDecisions > 0 && --enemy.spentDecisions > 0) return;

  const prey = cheapest(state.players, (player) =>
    isRiding(player) && player.safeTicks === 0
      ? distanceAcross(rules.world, enemy, player)
      : Infinity,
  );
  if (prey && enemy.kind === 'shadowLord' && prey.roofTicks >= rules.tactics.roofPatienceTicks) {
    contestRoof(state, enemy, prey);
    return;
  }

  if (!prey) wander(state, enemy);
  else if (!chance(random, rules.tactics.distractionChance))
    TACTICS[enemy.kind](state, enemy, prey);
  enemy.wantedY = clamp(enemy.wantedY, highestPerch(rules), lowestPerch(rules));
}

function highestPerch({ world, flight, tactics }: Rules): number {
  const flapRise = (flight.flapPower * flight.flapPower) / (2 * flight.gravity);
  return world.ceilingY + tactics.headroom + flight.height / 2 + flapRise;
}

/** An enemy that wants this height runs along the ground. */
function lowestPerch({ world, flight }: Rules): number {
  return world.groundY - flight.height / 2;
}

function wander({ rules, random }: State, enemy: Enemy): void {
  const { tactics, world } = rules;
  if (chance(random, tactics.turnChance)) enemy.facing = signOf(-enemy.facing);
  if (chance(random, tactics.newHeightChance)) {
    enemy.wantedY = between(random, highestPerch(rules), world.lavaY);
  }
}

function pursue(state: State, enemy: Enemy, prey: Player): void {
  const { knightDepth, knightError } = state.rules.tactics;
  enemy.wantedY = prey.y + knightDepth + between(state.random, -knightError, knightError);
  headFor(state, enemy, prey);
}

function seekHeight(state: State, enemy: Enemy, prey: Player): void {
  const { world, tactics } = state.rules;
  const isNear = Math.abs(offsetAcross(world, enemy.x, prey.x)) < tactics.swoopRange;
  headFor(state, enemy, prey);
  if (isNear && enemy.y < prey.y && !isScreened(state, enemy, prey)) {
    enemy.wantedY = prey.y + tactics.spentDepth;
    enemy.spentDecisions = tactics.spentDecisions;
  } else {
    enemy.wantedY = prey.y - tactics.lordAdvantage;
  }
}

/** It gives up its headroom and its swoop, so that the ceiling is no refuge. */
function contestRoof(state: State, enemy: Enemy, prey: Player): void {
  enemy.wantedY = state.rules.world.ceilingY;
  headFor(state, enemy, prey);
}

function headFor(state: State, enemy: Enemy, prey: Player): void {
  const { world, tactics } = state.rules;
  const offset = offsetAcross(world, enemy.x, prey.x);
  if (Math.abs(offset) > tactics.overshoot && !isScreened(state, enemy, prey)) {
    enemy.facing = signOf(offset);
  }
}

/** With a shelf between it and its prey, a hunter flies straight on until it is past the end. */
function isScreened({ rules, arena }: State, enemy: Enemy, prey: Player): boolean {
  return arena.ledges.some(
    (ledge) =>
      (ledge.y - enemy.y) * (ledge.y - prey.y) < 0 &&
      Math.abs(offsetAcross(rules.world, enemy.x, ledge.x)) * 2 < ledge.width + enemy.width,
  );
}
