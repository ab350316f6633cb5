/** The real play screen, with its menus, sound, saves and trophies, in which a replay holds the keys. */
import '../../../src/kit/ui/theme.css';
import '../../../src/kit/ui/parts.css';
import { h, render } from 'preact';
import { creditFor } from '../../../src/app/play/credit.ts';
import { GameVisit } from '../../../src/app/play/game-visit.ts';
import { PlayScreen } from '../../../src/app/play/play-screen.tsx';
import { loadRuleSetToShow } from '../../../src/app/play/rules-to-show.ts';
import { RunKeeper } from '../../../src/app/play/run-keeper.ts';
import type { Booth } from '../../../src/app/play/visit.ts';
import type { Input } from '../../../src/engine/input.ts';
import type { Replay } from '../../../src/engine/replay/replay.ts';
import type { RuleSet } from '../../../src/engine/rule-set.ts';
import { advanceRun, hashOf, inputsAt, phaseOf, startRun } from '../../../src/engine/run.ts';
import { findCabinet } from '../../../src/games/cabinets.ts';
import type { GameView } from '../../../src/kit/game-view.ts';
import { addFonts } from '../../../src/kit/ui/fonts.ts';
import { fetchGolden } from '../golden.ts';
import { showFrame, takeOverFrames } from './fast-frames.ts';

/** A quick player's stay at the title, at a mode's set-up, at each choice and at the game over. */
const TITLE_FRAMES = 90;
const SET_UP_FRAMES = 180;
const CHOICE_FRAMES = 60;
const GAME_OVER_FRAMES = 90;
/** A menu comes in by the clock, so its first frames last as long as real ones. */
const ENTRANCE_FRAMES = 15;

async function openBooth(game: string): Promise<Booth> {
  const cabinet = findCabinet(game);
  if (!cabinet) throw new Error(`There is no game ${game}.`);
  const view = await cabinet.load();
  return new Promise((resolve) => {
    function open(booth: Booth): GameVisit & { Front(): null } {
      resolve(booth);
      return Object.assign(new GameVisit(booth), { Front: () => null });
    }
    render(h(PlayScreen, { cabinet, view, open }), document.getElementById('app') as HTMLElement);
  });
}

async function showSetUp(view: GameView, { rules }: RuleSet, { setup }: Replay): Promise<void> {
  const setUp = view.modes.find(({ id }) => id === setup.mode)?.setUp;
  if (!setUp) return;
  const { SetUpScreen } = await setUp.load();
  const host = document.body.appendChild(document.createElement('div'));
  const choices = { rules, options: { ...setup.options }, dangerWon: -1, lockedHeroes: {} };
  render(h(SetUpScreen, { ...choices, play(): void {}, close(): void {} }), host);
  for (let frame = 0; frame < SET_UP_FRAMES; frame++) await showFrame('title', true);
  render(null, host);
}

async function play({ cabinet, view, machine }: Booth, replay: Replay): Promise<void> {
  const ruleSet = await loadRuleSetToShow(view, replay.setup);
  // A later level is started from the map, which brings its art.
  if (replay.setup.options.level > 1) await view.campaign?.loadMap();
  for (let frame = 0; frame < TITLE_FRAMES; frame++) await showFrame('title', true);
  await showSetUp(view, ruleSet, replay);

  performance.mark('opening');
  // A bot's run would not be followed for trophies.
  const run = startRun(ruleSet, { ...replay.setup, bot: false });
  const tape = new DataView(replay.inputs.buffer, replay.inputs.byteOffset);
  const readInputs = (): Input[] => inputsAt(tape, run.setup.options.players, run.ticks);
  const credit = creditFor(view, cabinet.workshop, run);
  machine.start(run, {
    inputs: { driverFor: () => ({ readInputs, choosesItself: false }) },
    keeper: new RunKeeper(view, { credit, onFiled(): void {}, onElsewhere(): void {} }),
  });
  await showFrame('opening');

  while (phaseOf(run) !== 'over') {
    if (phaseOf(run) === 'choosing') {
      for (let frame = 0; frame < CHOICE_FRAMES; frame++) {
        await showFrame(`choice ${run.ticks}`, frame < ENTRANCE_FRAMES);
      }
      // A bot spends ticks on making up its mind, where a person's choice takes one.
      do advanceRun(run, readInputs());
      while (phaseOf(run) === 'choosing' && run.game.events(run.state).length === 0);
      machine.projector.react(run.state, true);
    }
    await showFrame(`tick ${run.ticks}`);
  }
  for (let frame = 0; frame < GAME_OVER_FRAMES; frame++) await showFrame('over', true);
  performance.mark('end');
  if (hashOf(run) !== replay.hash) throw new Error('The run did not go as its replay says.');
}

async function playWholeRun(golden: string): Promise<void> {
  const replay = await fetchGolden(golden);
  await play(await openBooth(replay.setup.game), replay);
}

addFonts();
takeOverFrames();
Object.assign(window, { playWholeRun });
