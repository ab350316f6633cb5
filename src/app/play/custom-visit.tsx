/** The play screen, opened for one custom level. */
import type { VNode } from 'preact';
import { at } from '../../engine/lists.ts';
import type { Run } from '../../engine/run.ts';
import type { Cabinet } from '../../kit/cabinet.ts';
import type { GameView } from '../../kit/game-view.ts';
import { leaveFor } from '../../kit/router.ts';
import type { CustomLevel } from '../../kit/workshop.ts';
import type { Keeper } from './keeper.ts';
import { fileAway } from './past-runs.ts';
import { PlayScreen } from './play-screen.tsx';
import { newRun } from './runs.ts';
import type { Booth, Visit } from './visit.ts';

function isWon({ game, state }: Run): boolean {
  return game.outcome(state) === 'won';
}

/** It touches no saved run, best or star: those belong to the game's own levels. */
function customKeeper(view: GameView, { onWon }: CustomLevel): Keeper {
  let hasWon = false;
  function noteClear(run: Run): void {
    if (hasWon || !isWon(run)) return;
    hasWon = true;
    onWon?.();
  }
  return {
    rest: noteClear,
    follow: noteClear,
    finish: (run) => {
      noteClear(run);
      return { past: fileAway(view, run) };
    },
  };
}

function visitLevel({ view, machine, devices, ruleSets }: Booth, level: CustomLevel): Visit {
  const { text, next, Quit } = level;
  const keeper = customKeeper(view, level);
  const quit = { label: level.quitLabel, go: (): void => machine.showDemo() };
  const play = (): void =>
    machine.start(newRun(at(ruleSets, 0), { custom: text }), { inputs: devices, keeper });

  play();
  return {
    Front: () => !machine.running.value && <Quit play={play} />,
    restart: play,
    quit,
    waysOnFrom: (run) => ({
      nextLevel: next && isWon(run) ? (): void => void leaveFor(next) : undefined,
      main: [quit],
      minor: [],
    }),
  };
}

export function playCustomLevel(cabinet: Cabinet, view: GameView, level: CustomLevel): VNode {
  return <PlayScreen cabinet={cabinet} view={view} open={(booth) => visitLevel(booth, level)} />;
}
