/** The ways in which a run comes to be on screen, and what is kept of it. */

import type { Costume } from '../../engine/costume.ts';
import { handsIn, isBot } from '../../engine/lineup.ts';
import { at } from '../../engine/lists.ts';
import type { ChosenOptions } from '../../engine/options.ts';
import { playOn } from '../../engine/replay/playback.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { type NewRun, type Run, startNewRun, startRun } from '../../engine/run.ts';
import type { Campaign } from '../../kit/campaign.ts';
import type { GameView, ModeLabel } from '../../kit/game-view.ts';
import { pause } from '../../kit/pause.ts';
import { dayOfDeal } from '../../protocol/daily.ts';
import { freshNonce, ownPlayerId } from '../data/identity.ts';
import type { Figures } from '../data/saves.ts';
import { settingsOf } from '../data/settings.ts';
import { loadRuleSetToShow } from './rules-to-show.ts';

/** Resuming works this long at a time, and then lets the page show its progress. */
const SLICE_MS = 80;
const SLICE_TICKS = 200;

export function isFetchedLater({ setUp, isFetchedWhenChosen }: ModeLabel): boolean {
  return Boolean(setUp ?? isFetchedWhenChosen);
}

/** That of each mode, the default mode's first, but for those that wait until they are chosen. */
export function loadFirstRuleSets(view: GameView): Promise<RuleSet[]> {
  const atOnce = view.modes.filter((mode) => !isFetchedLater(mode)).map(({ id }) => id);
  return Promise.all([...new Set(atOnce)].map((mode) => loadRuleSetToShow(view, { mode })));
}

export function ruleSetOf(ruleSets: readonly RuleSet[], mode: string): RuleSet {
  return at(
    ruleSets,
    ruleSets.findIndex((each) => each.mode === mode),
  );
}

/** On one machine every person's seat is the player's, and the first of them wears the costume. */
function seatsIn(lineup: string, costume: Costume): Pick<NewRun, 'owners' | 'costumes'> {
  const owners = handsIn(lineup).map((hand) => (isBot(hand) ? null : ownPlayerId()));
  const first = owners.indexOf(ownPlayerId());
  return { owners, costumes: owners.map((_, seat) => (seat === first ? costume : {})) };
}

export function newRun(ruleSet: RuleSet, options: ChosenOptions, deal?: string): Run {
  const { assists, costume } = settingsOf(ruleSet.game.id);
  return startNewRun(ruleSet, {
    playerId: ownPlayerId(),
    nonce: freshNonce(),
    options,
    deal,
    bot: false,
    assists,
    costumes: Object.keys(costume).length > 0 ? [costume] : undefined,
    ...(typeof options.lineup === 'string' && seatsIn(options.lineup, costume)),
  });
}

/** What sets a run apart from an ordinary one of the first mode. A game's dailies share one mode. */
function kindOf(deal: string | undefined, modeName: string | undefined): string | undefined {
  if (!deal) return modeName;
  if (dayOfDeal(deal)) return 'Daily';
  return modeName ? `${modeName} challenge` : 'Challenge';
}

export function figuresOf(
  { game, modes, describeStage }: GameView,
  { setup, state }: Run,
): Figures {
  const mode = modes
    .slice(1)
    .find(({ id, players }) => id === setup.mode && players === setup.options.players);
  const kind = [kindOf(setup.deal, mode?.name), setup.houseRules && 'House rules'].filter(Boolean);
  return {
    score: game.score(state),
    stage: game.stage(state),
    label: [...kind, describeStage(state)].join(', '),
    details: game.details?.(state),
  };
}

/** The game's campaign, if this is a run of it. A challenge may be on a level that is still locked. */
export function campaignOf({ campaign }: GameView, run: Run): Campaign<unknown> | undefined {
  const { mode, options, deal, houseRules } = run.setup;
  const isOwn = (options.custom ?? deal ?? houseRules) === undefined;
  return campaign?.mode === mode && isOwn ? campaign : undefined;
}

/** Plays a saved run's inputs again. Rejects with an `InputError` if they do not lead back to it. */
export async function resumeRun(
  ruleSet: RuleSet,
  replay: Replay,
  onProgress: (share: number) => void,
): Promise<Run> {
  const run = startRun(ruleSet, replay.setup);
  let sliceStart = performance.now();
  do {
    playOn(run, replay, run.ticks + SLICE_TICKS);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    onProgress(run.ticks / replay.ticks);
    await pause();
    sliceStart = performance.now();
  } while (run.ticks < replay.ticks);
  return run;
}
