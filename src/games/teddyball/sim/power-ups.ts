import { distanceToBox, rememberPlace } from '../../../engine/collision.ts';
import { allowFractions } from '../../../engine/fractions.ts';
import { keysOf } from '../../../engine/lists.ts';
import { chance, pickWeighted } from '../../../engine/random.ts';
import type { PowerUp } from '../level/level.ts';
import type { TimedPower } from '../rules/power-ups.ts';
import { report } from './events.ts';
import { turn } from './heading.ts';
import { heal, narrow, paddleBox } from './paddle.ts';
import { hasRoomForBall, isBonus } from './queries.ts';
import { addBall } from './serving.ts';
import type { Drop, Part, State } from './state.ts';

function pickPowerUp({ rules, random, table }: State, onlyGood: boolean): PowerUp {
  const { weights, bad, learner } = rules.powerUps;
  return pickWeighted(random, keysOf(weights), (kind) => {
    if (onlyGood && bad.includes(kind)) return 0;
    if (kind === 'multiball' && table.goal === 'one-ball') return 0;
    const isLearning = table.level.difficulty <= learner.lastLevel;
    return kind === 'shield' && isLearning ? learner.shieldWeight : (weights[kind] ?? 0);
  });
}

/** A broken brick's power-up, if it has one. */
export function releaseDrop(state: State, brick: Part): void {
  const { rules, random, table } = state;
  const isPrize = brick.kind === 'prize';
  if (!brick.drop && !isPrize && !chance(random, table.difficulty.dropChance)) return;

  const kind = brick.drop ?? pickPowerUp(state, isPrize || isBonus(table));
  const { x, y } = brick;
  const vy = rules.powerUps.fallSpeed;
  table.drops.push(allowFractions({ kind, x, y, previousX: x, previousY: y, vx: 0, vy }));
  report(state, 'dropReleased', brick, { kind });
}

export function stepDrops(state: State): void {
  const { rules, table } = state;
  const { size } = rules.powerUps;
  for (let index = table.drops.length - 1; index >= 0; index--) {
    const drop = table.drops[index] as Drop;
    rememberPlace(drop);
    drop.y += drop.vy;
    const isCaught = distanceToBox(drop, paddleBox(state)) <= size / 2;
    if (isCaught || drop.y > rules.table.height + size) table.drops.splice(index, 1);
    if (isCaught) grantPower(state, drop.kind);
  }
}

export function grantPower(state: State, kind: PowerUp): void {
  const { rules, table, paddle } = state;
  const { powerUps } = rules;
  report(state, 'collected', paddle, { kind });
  switch (kind) {
    case 'heal':
      heal(state, powerUps.heal);
      break;
    case 'shrink':
      narrow(state, powerUps.shrink, 'shrink');
      break;
    case 'shield':
      table.shields = Math.min(table.shields + 1, powerUps.maxShields);
      break;
    case 'multiball':
      splitBall(state);
      break;
    default:
      if (kind === 'slow') table.powers.fast = 0;
      if (kind === 'fast') table.powers.slow = 0;
      table.powers[kind] = powerUps.durations[kind] ?? 0;
  }
}

/** The new ones are as hot as the highest ball and fan upward from it. */
function splitBall(state: State): void {
  const { rules, table } = state;
  const [source] = [...table.balls].sort((a, b) => a.y - b.y);
  if (!source) return;
  // A ball on a ramp may be passing over bricks.
  const place = hasRoomForBall(state, source) ? source : state.paddle;
  for (const spreads of rules.powerUps.multiballFan) {
    if (table.balls.length >= rules.ball.maxBalls) return;
    const ball = addBall(state, place);
    ball.rally = source.rally;
    turn(rules.ball, ball, spreads * rules.powerUps.multiballSpread);
  }
}

export function stepPowers(state: State): void {
  const { powers } = state.table;
  // Naming each is far quicker than looking them up.
  if (powers.slow > 0 && --powers.slow === 0) endPower(state, 'slow');
  if (powers.fast > 0 && --powers.fast === 0) endPower(state, 'fast');
  if (powers.laser > 0 && --powers.laser === 0) endPower(state, 'laser');
  if (powers.catch > 0 && --powers.catch === 0) endPower(state, 'catch');
  if (powers.pierce > 0 && --powers.pierce === 0) endPower(state, 'pierce');
}

function endPower(state: State, kind: TimedPower): void {
  report(state, 'powerEnded', state.paddle, { kind });
}
