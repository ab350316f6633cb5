/** The clock of a level's twist. What a spell does is asked where it matters: see `isSpell`. */
import { at } from '../../../engine/lists.ts';
import { dealt } from '../../../engine/luck.ts';
import { pick } from '../../../engine/random.ts';
import type { Level, TwistKind } from '../level/level.ts';
import type { TwistRules } from '../rules/twists.ts';
import { emit, report } from './events.ts';
import { frostOf, isPaddleOn } from './queries.ts';
import type { State, Twist } from './state.ts';

function calmTicks(rules: TwistRules, level: Level, kind: TwistKind): number {
  const rotationScale = level.twist === 'chaos' ? rules.rotation.calmScale : 1;
  const scale = rules.calmScale[level.strength] * rotationScale;
  return Math.round(rules.spells[kind].calmTicks * scale);
}

export function createTwist(rules: TwistRules, level: Level): Twist | null {
  if (level.twist === 'none') return null;
  const { order, turnTicks } = rules.rotation;
  const kind = level.twist === 'chaos' ? at(order, level.difficulty % order.length) : level.twist;
  return {
    kind,
    stage: 'calm',
    ticksLeft: calmTicks(rules, level, kind),
    turnTicksLeft: level.twist === 'chaos' ? turnTicks : null,
    next: null,
    turnCount: 0,
    graceTicks: 0,
    frozenX: 0,
  };
}

function nextInRotation(state: State, { kind, turnCount }: Twist): TwistKind {
  const { order } = state.rules.twists.rotation;
  const others = order.filter((other) => other !== kind);
  return state.rules.compat.drawsTwists && others.length > 0
    ? pick(dealt(state, 'twist', state.number, turnCount), others)
    : at(order, (order.indexOf(kind) + 1) % order.length);
}

export function stepTwist(state: State, twist: Twist): void {
  if (twist.graceTicks > 0) twist.graceTicks--;
  if (twist.turnTicksLeft !== null) stepRotation(state, twist, twist.turnTicksLeft);
  if (--twist.ticksLeft > 0) return;

  if (twist.stage === 'calm') warnOfSpell(state, twist);
  else if (twist.stage === 'warning') beginSpell(state, twist);
  else endSpell(state, twist);
}

export function warnOfSpell(
  state: State,
  twist: Twist,
  ticks: number = state.rules.twists.warningTicks,
): void {
  twist.stage = 'warning';
  twist.ticksLeft = ticks;
  twist.frozenX = state.paddle.x;
  report(state, 'spellWarned', state.paddle, { kind: twist.kind });
}

function beginSpell(state: State, twist: Twist): void {
  const { rules, table, paddle } = state;
  const { ticks } = rules.twists.spells[twist.kind];
  const frost = frostOf(state);
  if (frost && !isPaddleOn(state, frost)) {
    calmDown(state, twist);
    emit(state, 'frostMissed', { x: frost.x, y: paddle.y });
    return;
  }
  if (twist.kind === 'freeze' && !frost) {
    // One that cannot be dodged waits until no ball is about to need the paddle.
    const isNeeded = table.balls.some(
      ({ hold, headingY, y }) =>
        hold?.by === 'paddle' || (headingY > 0 && y > rules.table.fairLine),
    );
    if (isNeeded) return;
    twist.graceTicks = ticks + rules.twists.thawGraceTicks;
    twist.frozenX = paddle.x;
  }
  twist.stage = 'spell';
  twist.ticksLeft = ticks;
  report(state, 'spellBegan', paddle, { kind: twist.kind });
}

function calmDown({ rules, table }: State, twist: Twist): void {
  twist.stage = 'calm';
  twist.ticksLeft = calmTicks(rules.twists, table.level, twist.kind);
}

function endSpell(state: State, twist: Twist): void {
  calmDown(state, twist);
  report(state, 'spellEnded', state.paddle, { kind: twist.kind });
}

/** A turn lasts until its last spell is over. */
function stepRotation(state: State, twist: Twist, ticksLeft: number): void {
  const { twists } = state.rules;
  twist.turnTicksLeft = Math.max(0, ticksLeft - 1);
  if (ticksLeft > twists.rotation.noticeTicks) return;
  if (!twist.next) {
    twist.next = nextInRotation(state, twist);
    twist.turnCount++;
    report(state, 'twistAnnounced', state.paddle, { kind: twist.next });
  }
  if (ticksLeft > 0 || twist.stage !== 'calm') return;
  const kind = twist.next;
  twist.kind = kind;
  twist.next = null;
  calmDown(state, twist);
  twist.turnTicksLeft = twists.rotation.turnTicks;
  report(state, 'twistChanged', state.paddle, { kind });
}
