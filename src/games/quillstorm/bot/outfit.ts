/** A build for a run that begins at a later wave: the loot of those before it, as the bot picks. */
import { NO_INPUT } from '../../../engine/input.ts';
import { at } from '../../../engine/lists.ts';
import { chance } from '../../../engine/random.ts';
import { rowOf } from '../rules/roles.ts';
import { arenaForWave } from '../sim/arena.ts';
import { openFork } from '../sim/ascent/course.ts';
import { isAscent } from '../sim/ascent/state.ts';
import { PICK } from '../sim/buttons.ts';
import { gainXp } from '../sim/drops.ts';
import { openNextOffer } from '../sim/offers.ts';
import { isBossWave, xpDropped } from '../sim/scaling.ts';
import type { State } from '../sim/state.ts';
import { chestChance } from '../sim/stats.ts';
import { isChoosing, step } from '../sim/step.ts';
import { planWave, startNextWave } from '../sim/waves.ts';
import { answerDraft, answerFork } from './ascent/choices.ts';
import { chooseCard } from './cards.ts';

const ENTER_SWARM = at(PICK, 1);

function lootWave(state: State): void {
  const { rules, wave, ascent, queuedOffers } = state;
  for (const kind of wave.waiting) {
    gainXp(state, xpDropped(rules, wave.number, rowOf(rules, kind)));
    if (chance(state.random, chestChance(rules, state.stats))) queuedOffers.push('chest');
  }
  if (wave.elites.length > 0) queuedOffers.push('chest');
  queuedOffers.push(ascent && isBossWave(rules, wave.number) ? 'boss' : 'wave');
  if (ascent) ascent.isWon = wave.number === rules.waves.lastWave;
  wave.stage = 'done';
}

function answer(state: State): number {
  const { offer } = state;
  if (!isAscent(state)) return at(PICK, chooseCard(state, offer?.cards ?? []));
  if (offer) return answerDraft(state, offer);
  const { fork } = state.ascent;
  return fork?.kind === 'paths' ? answerFork(state, fork) : ENTER_SWARM;
}

/** For a run that has not begun. No tick of the world passes, and the score stays at nothing. */
export function outfit(state: State): void {
  const { rules, player } = state;
  const goal = state.wave.number;
  if (goal === 1) return;
  state.arena = arenaForWave(rules, state, 1);
  state.wave = planWave(rules, state, 1, state.ascent?.perils);

  while (state.wave.number < goal) {
    lootWave(state);
    openNextOffer(state);
    if (isAscent(state)) openFork(state);
    while (isChoosing(state)) step(state, { ...NO_INPUT, buttons: answer(state) });
    startNextWave(state);
  }
  player.health = state.stats.maxHealth;
  state.score = 0;
  state.events = [];
}
