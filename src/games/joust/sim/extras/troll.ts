/** A hand that rises from the lava under a low flier, and drags it down unless it flaps hard. */
import { rememberPlace } from '../../../../engine/collision.ts';
import { clamp } from '../../../../engine/maths.ts';
import type { TrollRules } from '../../rules/extras.ts';
import type { Rules } from '../../rules/index.ts';
import { emit } from '../events.ts';
import { isOverLava } from '../physics.ts';
import { bottomOf, dealtWave, isRiding, playersInTurn } from '../queries.ts';
import type { Rider, State, Troll, TrollAction } from '../state.ts';
import { offsetAcross, wrapAround } from '../wrap.ts';

export function createTroll({ extras, world }: Rules): Troll | null {
  if (!extras) return null;
  const y = world.lavaY;
  return {
    x: 0,
    y,
    previousX: 0,
    previousY: y,
    vx: 0,
    vy: 0,
    action: 'lurking',
    actionTicks: 0,
    victimId: 0,
  };
}

export function stepTroll(state: State, troll: Troll, rules: TrollRules): void {
  const { number } = state.wave;
  const isDealtOut = dealtWave(state.rules, number)?.hazards.includes('troll') === false;
  if (number < rules.firstWave || isDealtOut) return;
  rememberPlace(troll);
  troll.actionTicks++;
  if (troll.action === 'lurking') lurk(state, troll, rules);
  else if (troll.action === 'reaching') reach(state, troll, rules);
  else if (troll.action === 'holding') hold(state, troll, rules);
  else if (troll.actionTicks >= rules.restTicks) begin(troll, 'lurking');
}

function begin(troll: Troll, action: TrollAction): void {
  troll.action = action;
  troll.actionTicks = 0;
}

function isInReach(state: State, rider: Rider, rules: TrollRules): boolean {
  const feet = rider.y + rider.height / 2;
  return feet > state.rules.world.lavaY - rules.reach && isOverLava(state, rider);
}

function victimOf({ players, enemies }: State, { victimId }: Troll): Rider | undefined {
  const player = players[victimId];
  if (player) return isRiding(player) ? player : undefined;
  return enemies.find((enemy) => enemy.id === victimId);
}

function lurk(state: State, troll: Troll, rules: TrollRules): void {
  const victim =
    playersInTurn(state).find(
      (player) => isRiding(player) && player.safeTicks === 0 && isInReach(state, player, rules),
    ) ?? state.enemies.find((enemy) => isInReach(state, enemy, rules));
  if (!victim) return;

  troll.victimId = victim.id;
  troll.x = victim.x;
  troll.y = state.rules.world.lavaY;
  rememberPlace(troll);
  begin(troll, 'reaching');
  emit(state, 'trollReached', troll);
}

function reach(state: State, troll: Troll, rules: TrollRules): void {
  const { world } = state.rules;
  const victim = victimOf(state, troll);
  const offset = victim ? offsetAcross(world, troll.x, victim.x) : 0;
  if (victim && isOverLava(state, victim)) {
    troll.x += clamp(offset, -rules.handSpeed, rules.handSpeed);
    wrapAround(world, troll);
  }
  troll.y = world.lavaY - rules.reach * Math.min(1, troll.actionTicks / rules.warningTicks);
  if (troll.actionTicks < rules.warningTicks) return;

  if (victim && Math.abs(offset) <= rules.gripWidth && isInReach(state, victim, rules)) {
    victim.held = true;
    victim.vy = 0;
    begin(troll, 'holding');
    emit(state, 'trollGrabbed', victim);
  } else if (troll.actionTicks >= rules.warningTicks + rules.gropeTicks) {
    begin(troll, 'resting');
    emit(state, 'trollMissed', troll);
  }
}

function hold(state: State, troll: Troll, rules: TrollRules): void {
  const { world } = state.rules;
  const victim = victimOf(state, troll);
  if (!victim?.held) {
    begin(troll, 'resting');
    return;
  }

  troll.x += offsetAcross(world, troll.x, victim.x);
  troll.y = bottomOf(victim);
  wrapAround(world, troll);
  if (troll.y < world.lavaY - rules.escapeHeight || victim.grounded) {
    victim.held = false;
    victim.vy = state.rules.flight.flapPower;
    begin(troll, 'resting');
    emit(state, 'trollEscaped', troll);
  }
}
