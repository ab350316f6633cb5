/** A run's round: a fork, its table, an offer, and the next fork. */
import { firstHeld, type Input, isHeld } from '../../../../engine/input.ts';
import { at } from '../../../../engine/lists.ts';
import { between, eitherSide } from '../../../../engine/random.ts';
import type { Difficulty } from '../../rules/difficulty.ts';
import type { PerkId } from '../../rules/perks.ts';
import type { RushRules } from '../../rules/rush.ts';
import { PICK, REROLL, SKIP } from '../buttons.ts';
import { createTable } from '../create.ts';
import { difficultyAt } from '../difficulty.ts';
import { emit, report } from '../events.ts';
import { heal } from '../paddle.ts';
import { pay } from '../scoring.ts';
import { addServe } from '../serving.ts';
import { NEVER, type State } from '../state.ts';
import { takeGifts } from './daily-twists.ts';
import { canReroll } from './deck.ts';
import { dealMissedPerks, dealOffer, spend, takeCard } from './draft.ts';
import { announce } from './harm.ts';
import { canAfford, tableChangesOf, thinnessOf } from './queries.ts';
import type { Fork, Offer, Play, Rush, RushState, Way } from './state.ts';
import { dealWays } from './ways.ts';

function createPlay({ finale }: RushRules, number: number): Play {
  return {
    pellets: [],
    fuses: [],
    fires: [],
    wrecks: [],
    kills: [],
    breaks: 0,
    returns: 0,
    streak: 0,
    swell: 0,
    sock: null,
    hotRail: number % 2 === 0 ? 'left' : 'right',
    bullseye: null,
    splitAt: NEVER,
    finaleTicks: finale.everyTicks,
  };
}

/** Turns a new run into a Rush that stands at its first fork. */
export function beginRush(state: State, rules: RushRules, danger: number): void {
  const power = Object.fromEntries(rules.perks.map(({ id }) => [id, 0])) as Record<PerkId, number>;
  const hand = { rules, danger, build: {}, power };
  const ways = dealWays({ ...state, rush: hand });
  const rush: Rush = {
    rules,
    danger,
    build: hand.build,
    power,
    pairs: [],
    dealt: {},
    spent: 0,
    choice: { kind: 'fork', ways },
    way: at(ways, 0),
    play: createPlay(rules, state.number),
  };
  const begun = Object.assign(state, { rush });
  takeGifts(begun);
  dealMissedPerks(begun);
  // Perks add parts to a table, so the ways are dealt again once there are some.
  const fitted = Object.keys(rush.build).length > 0 ? dealWays(begun) : ways;
  rush.choice = { kind: 'fork', ways: fitted };
  layTable(begun, at(fitted, 0));
  state.events = [];
}

function difficultyOf({ rules, rush, number }: RushState, { level, isWild }: Way): Difficulty {
  const { ballSpeed, healthBonus } = at(rush.rules.stages, number - 1);
  const difficulty = {
    ...difficultyAt(rules.difficulty, level.difficulty),
    ballSpeed,
    healthBonus,
  };
  if (isWild) difficulty.ballSpeed *= rush.rules.variety.wildBallPace;
  for (const change of tableChangesOf(rush)) {
    difficulty.ballSpeed *= change.ballPace ?? 1;
    difficulty.healthBonus = Math.ceil(difficulty.healthBonus * (change.hitsShare ?? 1));
    difficulty.enemyPace *= change.enemyPace ?? 1;
    difficulty.maxEnemies += change.extraEnemies ?? 0;
    difficulty.enemyTicks = Math.round(difficulty.enemyTicks * (change.enemyTicksShare ?? 1));
    difficulty.dropChance = change.dropChance ?? difficulty.dropChance;
  }
  return difficulty;
}

/** Or a rival's inputs would repeat their run on a shared deal, until a drop happened to part them. */
function rollServingArrow({ rules, table, random }: RushState): void {
  const { widestAngle } = rules.ball;
  for (const { hold } of table.balls) {
    if (hold?.by !== 'paddle') continue;
    hold.angle = between(random, -widestAngle, widestAngle);
    hold.swing = eitherSide(random);
  }
}

export function layTable(state: RushState, way: Way): void {
  const { rules, rush } = state;
  rush.way = way;
  rush.play = createPlay(rush.rules, state.number);
  state.table = createTable(rules, way.level, state.score, difficultyOf(state, way));
  addServe(state);
  rollServingArrow(state);

  const { perShield } = rush.rules.gear.thin;
  const earned = rush.power.highWire > 0 ? Math.floor(thinnessOf(state) / perShield) : 0;
  state.table.shields = Math.min(earned + (way.reward.shields ?? 0), rules.powerUps.maxShields);
  if (earned > 0) announce(state, 'highWire', state.paddle);
}

function answerFork(state: RushState, { ways }: Fork, input: Input): void {
  const way = ways[firstHeld(input, PICK)];
  if (!way) return;
  state.rush.choice = null;
  layTable(state, way);
  report(state, 'wayTaken', state.paddle, { way });
  report(state, 'tableSet', state.paddle, { isRestart: false });
}

function answerOffer(state: RushState, offer: Offer, input: Input): void {
  const { rush, paddle } = state;
  const card = offer.cards[firstHeld(input, PICK)];
  if (card) {
    if (!canAfford(state, card.cost)) return;
    takeCard(state, card);
    moveOn(state, offer.pick + 1);
  } else if (isHeld(input, SKIP)) {
    emit(state, 'offerSkipped', paddle);
    heal(state, rush.rules.draft.skipHeal);
    moveOn(state, offer.pick + 1);
  } else if (isHeld(input, REROLL)) {
    if (!canReroll(state, offer) || !canAfford(state, offer.rerollCost)) return;
    spend(state, offer.rerollCost);
    report(state, 'rerolled', paddle, { cost: offer.rerollCost });
    rush.choice = dealOffer(state, offer.pick, offer);
  }
}

export function answerChoice(state: RushState, choice: Fork | Offer, input: Input): void {
  if (choice.kind === 'fork') answerFork(state, choice, input);
  else answerOffer(state, choice, input);
}

/** To the offer of this pick, if the way gives so many and a perk is left, or else to the next fork. */
function moveOn(state: RushState, pick: number): void {
  const { rush } = state;
  const offer = pick <= (rush.way.reward.extraPicks ?? 0) ? dealOffer(state, pick) : null;
  if (offer && offer.cards.length > 0) {
    rush.choice = offer;
    return;
  }
  state.number++;
  rush.choice = { kind: 'fork', ways: dealWays(state) };
}

/** In the tick of the clear. */
export function afterClear(state: RushState): void {
  const { rush, paddle } = state;
  rush.play = createPlay(rush.rules, state.number);
  if (rush.power.stuffing > 0) announce(state, 'stuffing', paddle);
  heal(state, rush.power.stuffing + (rush.way.reward.heal ?? 0));
  if (!state.won) return;
  report(state, 'cashedIn', paddle, { points: pay(state, paddle.width * rush.rules.widthPoints) });
}

export function afterCheer(state: RushState): void {
  if (state.won) state.ending = 'won';
  else moveOn(state, 0);
}
