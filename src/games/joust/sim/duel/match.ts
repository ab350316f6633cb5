/** A match from round to round: the count-in, the fight, the interlude, and who has won. */
import { rememberPlace } from '../../../../engine/collision.ts';
import type { Input } from '../../../../engine/input.ts';
import { at } from '../../../../engine/lists.ts';
import { dealt } from '../../../../engine/luck.ts';
import { shuffled } from '../../../../engine/random.ts';
import type { DuelRules } from '../../rules/duel.ts';
import { emit } from '../events.ts';
import type { Options } from '../options.ts';
import { middleOf } from '../queries.ts';
import type { State } from '../state.ts';
import { stepFight } from './fight.ts';
import { sidesLeft } from './points.ts';
import { beatsLeft, leaderOf, teamOfSeat, winnersOf } from './queries.ts';
import { layOutRound } from './rounds.ts';
import type { DuelState, Round, RoundStage } from './state.ts';

export function beginMatch(state: State, rules: DuelRules, options: Options): DuelState {
  const chosen = rules.arenas.find(({ id }) => id === options.arena);
  const tour = chosen ? [chosen] : shuffled(dealt(state, 'tour'), rules.arenas);
  const sides = state.players.map(({ id }) => teamOfSeat(options.teams, options.players, id) ?? id);
  const round = layOutRound(state, { rules, tour, sides }, 1);
  const points = [...new Set(sides)].map(() => 0);
  return Object.assign(state, {
    duel: {
      rules,
      tour,
      sides,
      points,
      round,
      quietTicks: 0,
      lastScoringRound: 0,
      isDecided: false,
    },
  });
}

export function stepMatch(state: DuelState, inputs: readonly Input[]): void {
  const { round } = state.duel;
  state.clock++;
  round.stageTicks++;
  if (round.stage === 'countIn') countIn(state);
  else if (round.stage === 'interlude') stepInterlude(state);
  else {
    stepFight(state, inputs);
    if (hasWinner(state) || sidesLeft(state).length < 2) endRound(state);
  }
  for (const player of state.players) player.previousButtons = at(inputs, player.id).buttons;
}

function begin(round: Round, stage: RoundStage): void {
  round.stage = stage;
  round.stageTicks = 0;
}

function countIn(state: DuelState): void {
  const { duel, events, wave } = state;
  const { round, rules } = duel;
  const middle = middleOf(state.rules);
  if (round.stageTicks === 1) {
    events.push({ type: 'roundStarted', ...middle, round: wave.number, arena: round.arena.id });
  }
  if (beatsLeft(duel) === 0) {
    begin(round, 'fight');
    emit(state, 'fightBegan', middle);
  } else if (round.stageTicks === 1 || round.stageTicks % rules.beatTicks === 0) {
    events.push({ type: 'counted', ...middle, beat: beatsLeft(duel) });
  }
}

/** Sides that reach the mark together play on until one leads. */
function hasWinner({ duel }: DuelState): boolean {
  return Math.max(...duel.points) >= duel.rules.pointsToWin && leaderOf(duel) !== undefined;
}

/** It has gone on too long, or is going nowhere. */
function isCalledOff({ duel, wave }: DuelState): boolean {
  const { mostRounds, mostBlankRounds, abandonedTicks } = duel.rules;
  return (
    wave.number >= mostRounds ||
    wave.number - duel.lastScoringRound >= mostBlankRounds ||
    duel.quietTicks >= abandonedTicks
  );
}

function endRound(state: DuelState): void {
  const { duel, wave } = state;
  const { round } = duel;
  duel.isDecided = hasWinner(state) || isCalledOff(state);
  begin(round, 'interlude');
  const { x, y } = round.lastBlow ?? middleOf(state.rules);
  state.events.push({ type: 'roundEnded', x, y, round: wave.number });
}

/** Or the view, which draws between two ticks, would shake what stands still. */
function freeze({ duel, players, pterodactyls, troll }: DuelState): void {
  for (const body of [...players, ...duel.round.eggs, ...pterodactyls]) rememberPlace(body);
  if (troll) rememberPlace(troll);
}

function stepInterlude(state: DuelState): void {
  const { duel, wave } = state;
  const { holdTicks, replayTicks, verdictTicks } = duel.rules.interlude;
  if (duel.round.stageTicks === 1) freeze(state);
  if (duel.round.stageTicks < holdTicks + replayTicks + verdictTicks) return;

  if (duel.isDecided) endMatch(state);
  else duel.round = layOutRound(state, duel, wave.number + 1);
}

function endMatch(state: DuelState): void {
  const winners = winnersOf(state);
  state.won = winners.length > 0;
  state.ending = 'retired';
  state.events.push({ type: 'matchEnded', ...middleOf(state.rules), winners });
}
