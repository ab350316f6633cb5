/** Saved runs of Ascent at a wanted moment. */
import { NO_INPUT } from '../../src/engine/input.ts';
import { loadRuleSet } from '../../src/engine/rule-set.ts';
import { advanceRun } from '../../src/engine/run.ts';
import { findGame } from '../../src/games/games.ts';
import { playTo } from './moments.ts';

export const ASCENT = await loadRuleSet(findGame('quillstorm'), { mode: 'ascent' });

export const atPaths = ({ ascent }) => ascent.fork?.kind === 'paths';
export const atSummit = ({ ascent }) => ascent.fork?.kind === 'summit';

export const atOffer = ({ offer, rules }) => offer?.cards.length === rules.loot.cardsPerOffer;

export const climbTo = (isThere, options) => playTo(ASCENT, isThere, options);

export function answer(run, buttons) {
  advanceRun(run, [{ ...NO_INPUT, buttons }]);
}
