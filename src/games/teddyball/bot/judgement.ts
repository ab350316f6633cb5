/** What a bot makes of the balls that it sees: where each will land, and where to send it. */
import type { HumanLimits } from '../../../engine/bots/limits.ts';
import { cheapest } from '../../../engine/lists.ts';
import { clamp, degrees, lerp } from '../../../engine/maths.ts';
import { bellCurve, between, type Random } from '../../../engine/random.ts';
import { milliseconds } from '../../../engine/time.ts';
import { restingY } from '../sim/paddle.ts';
import { isLit, lightRadiusOf } from '../sim/queries.ts';
import type { Hold, Part, State } from '../sim/state.ts';
import { folded } from '../sim/sweep.ts';
import { prospectsOf, type Tastes, worthOfShot } from './aim.ts';
import type { SeenBall } from './observation.ts';
import type { Catch } from './stance.ts';

/** One fall of one ball. */
interface Plan {
  /** Its heading is misjudged by this angle all the way down. */
  readonly error: number;
  landingX: number;
  /** Where it should meet the paddle, from −1 to 1. */
  share: number;
}

const SHOTS_TRIED = 15;
/** A landing that has moved this far needs a new shot. */
const REPLAN_DISTANCE = 60;
/** The ball is kept this many deviations of the bot's error from the paddle's end. */
const CAUTION = 2.5;
/** A whim of up to this worth keeps the bot from trying one useless shot for ever. */
const WHIM = 0.3;
/** While a ball rises, the paddle waits this far from under it toward the middle. */
const WAITING_SHARE = 0.35;
/** A serve that is this share of the best is good enough. */
const GOOD_SERVE = 0.7;

export class Judgement {
  private readonly limits: HumanLimits;
  private readonly tastes: Tastes;
  private readonly aimShare: number;
  private readonly random: Random;
  private readonly plans = new Map<number, Plan>();
  /** Hidden parts that a ball's light has shown. */
  private readonly glimpsed = new WeakSet<Part>();

  constructor(limits: HumanLimits, tastes: Tastes, aimShare: number, random: Random) {
    this.limits = limits;
    this.tastes = tastes;
    this.aimShare = aimShare;
    this.random = random;
  }

  glimpse(state: State): void {
    const radius = lightRadiusOf(state);
    if (radius === 0) return;
    for (const part of state.table.parts) {
      if (part.hidden && isLit(state, part, radius)) this.glimpsed.add(part);
    }
  }

  /** `age` is how many ticks ago the ball was seen. */
  catchOf(state: State, ball: SeenBall, age: number): Catch {
    const { rules, paddle } = state;
    const drop = restingY(state) - ball.y;
    if (ball.headingY < 0) {
      this.plans.delete(ball.id);
      const x = lerp(ball.x, rules.table.width / 2, WAITING_SHARE);
      return { x, paddleX: x, ticks: rules.table.height / ball.speed };
    }

    const plan = this.plans.get(ball.id) ?? this.newPlan(ball);
    const path = drop / ball.headingY;
    const { radius } = rules.ball;
    const x = folded(
      ball.x + path * (ball.headingX + plan.error),
      rules.table.left + radius,
      rules.table.right - radius,
    );
    if (Math.abs(x - plan.landingX) > REPLAN_DISTANCE) {
      plan.landingX = x;
      plan.share = this.bestShare(state, x, this.safeShare(state, ball));
    }
    return { x, paddleX: x - (plan.share * paddle.width) / 2, ticks: path / ball.speed - age };
  }

  /** Whether to press now, for a press that lands `lagTicks` later. */
  likesServe(state: State, hold: Extract<Hold, { by: 'paddle' }>, lagTicks: number): boolean {
    const { widestAngle, aimSwingTicks } = state.rules.ball;
    const { x } = state.paddle;
    const prospects = prospectsOf(state, this.knownParts(state), this.tastes);
    const angle = hold.angle + (hold.swing * lagTicks * 4 * widestAngle) / aimSwingTicks;
    const best = this.bestShare(state, x, 1) * widestAngle;
    const worthOf = (shot: number): number => worthOfShot(state, prospects, x, shot);
    return worthOf(angle) >= GOOD_SERVE * worthOf(best);
  }

  private newPlan(ball: SeenBall): Plan {
    const error = degrees(this.limits.aimErrorDegrees) * bellCurve(this.random);
    const plan = { error, landingX: Infinity, share: 0 };
    this.plans.set(ball.id, plan);
    return plan;
  }

  private knownParts({ table }: State): Part[] {
    return table.parts.filter((part) => !part.hidden || this.glimpsed.has(part));
  }

  /** How much of the paddle the bot trusts itself to use. */
  private safeShare({ paddle }: State, ball: SeenBall): number {
    const { reactionMs, aimErrorDegrees } = this.limits;
    const deviation = milliseconds(reactionMs) * ball.speed * degrees(aimErrorDegrees);
    return this.aimShare * clamp(1 - (CAUTION * deviation) / (paddle.width / 2), 0.25, 0.85);
  }

  private bestShare(state: State, x: number, widest: number): number {
    const prospects = prospectsOf(state, this.knownParts(state), this.tastes);
    const shares = Array.from({ length: SHOTS_TRIED }, (_, index) =>
      lerp(-widest, widest, index / (SHOTS_TRIED - 1)),
    );
    const worthOf = (share: number): number =>
      worthOfShot(state, prospects, x, share * state.rules.ball.widestAngle) +
      between(this.random, 0, WHIM);
    return cheapest(shares, (share) => -worthOf(share)) ?? 0;
  }
}
