/** The clock of a level's twist. What a spell does is asked where it matters: see `isSpell`. */
import { at } from '../../../engine/lists.ts';
import type { Level, TwistKind } from '../level/level.ts';
import type { TwistRules } from '../rules/twists.ts';
import { report } from './events.ts';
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
    graceTicks: 0,
    frozenX: 0,
  };
}

export function nextInRotation({ rotation }: TwistRules, kind: TwistKind): TwistKind {
  return at(rotation.order, (rotation.order.indexOf(kind) + 1) % rotation.order.length);
}

export function stepTwist(state: State, twist: Twist): void {
  if (twist.graceTicks > 0) twist.graceTicks--;
  if (twist.turnTicksLeft !== null) stepRotation(state, twist, twist.turnTicksLeft);
  if (--twist.ticksLeft > 0) return;

  if (twist.stage === 'calm') warnOfSpell(state, twist);
  else if (twist.stage === 'warning') beginSpell(state, twist);
  else endSpell(state, twist);
}

export function warnOfSpell(state: State, twist: Twist): void {
  twist.stage = 'warning';
  twist.ticksLeft = state.rules.twists.warningTicks;
  report(state, 'spellWarned', state.paddle, { kind: twist.kind });
}

/** A freeze waits until no ball is about to need the paddle. */
function beginSpell(state: State, twist: Twist): void {
  const { rules, table, paddle } = state;
  const { ticks } = rules.twists.spells[twist.kind];
  if (twist.kind === 'freeze') {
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

function endSpell(state: State, twist: Twist): void {
  twist.stage = 'calm';
  twist.ticksLeft = calmTicks(state.rules.twists, state.table.level, twist.kind);
  report(state, 'spellEnded', state.paddle, { kind: twist.kind });
}

/** A turn lasts until its last spell is over. */
function stepRotation(state: State, twist: Twist, ticksLeft: number): void {
  const { twists } = state.rules;
  const kind = nextInRotation(twists, twist.kind);
  twist.turnTicksLeft = Math.max(0, ticksLeft - 1);
  if (ticksLeft === twists.rotation.noticeTicks) {
    report(state, 'twistAnnounced', state.paddle, { kind });
  }
  if (ticksLeft > 0 || twist.stage !== 'calm') return;
  twist.kind = kind;
  twist.ticksLeft = calmTicks(twists, state.table.level, kind);
  twist.turnTicksLeft = twists.rotation.turnTicks;
  report(state, 'twistChanged', state.paddle, { kind });
}
