/** The game screen, opened for one custom level. */
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import type { Run } from '../../engine/run.ts';
import { leaveFor } from '../../kit/router.ts';
import { CABINETS } from '../cabinets.ts';
import { changeLevel, type MyLevel, readMyLevels } from '../data/my-levels.ts';
import { type CustomPlay, CustomPlayContext } from '../play/custom-play.ts';
import { GameScreen } from '../play/game-screen.tsx';
import type { Keeper } from '../play/keeper.ts';
import type { Machine } from '../play/machine.ts';
import { editAddress, playAddress, shelfAddress } from './addresses.ts';
import { SharedCard } from './shared-card.tsx';

/** It has no way to reach storage, so trying a level never costs a saved marathon or a best score. */
function passingRuns(onWon: (() => void) | undefined): Keeper {
  let hasWon = false;
  return {
    saved: signal(undefined),
    abandoned: signal(undefined),
    load: async () => {},
    save: () => {},
    saveIfDue: () => {},
    abandon: () => false,
    swap: () => {},
    giveUp: async () => {},
    recordProgress({ game, state }: Run): void {
      if (hasWon || game.outcome(state) !== 'won') return;
      hasWon = true;
      onWon?.();
    },
    finish: () => false,
    dispose: () => {},
  };
}

interface Visit extends Pick<CustomPlay, 'quitLabel' | 'next'> {
  readonly text: string;
  onWon?(): void;
  /** What quitting leads to. */
  Quit(props: { readonly play: () => void }): ComponentChildren;
}

function Leave({ to }: { readonly to: string }): null {
  // In place of this page, so that the browser's Back does not start the level again.
  useLayoutEffect(() => void leaveFor(to), [to]);
  return null;
}

async function open({ text, onWon, Quit, ...labels }: Visit): Promise<VNode> {
  const cabinet = at(
    CABINETS.filter(({ id }) => id === 'teddyball'),
    0,
  );
  const view = await cabinet.load();
  let hasBegun = false;

  function Title({ machine }: { readonly machine: Machine }): ComponentChildren {
    const play = (): void =>
      machine.start(view.game.defaultMode, { level: 1, players: 1, custom: text });
    useLayoutEffect(() => {
      if (!hasBegun) play();
      hasBegun = true;
    }, []);
    return hasBegun && <Quit play={play} />;
  }

  const createKeeper = (): Keeper => passingRuns(onWon);
  return (
    <CustomPlayContext.Provider value={{ ...labels, Title, createKeeper }}>
      <GameScreen cabinet={cabinet} view={view} />
    </CustomPlayContext.Provider>
  );
}

export function playShared(text: string): Promise<VNode> {
  return open({
    text,
    quitLabel: 'Keep or leave',
    Quit: ({ play }) => <SharedCard text={text} play={play} />,
  });
}

export function tryOut({ id, text }: MyLevel): Promise<VNode> {
  return open({
    text,
    quitLabel: 'Back to the editor',
    Quit: () => <Leave to={editAddress(id)} />,
  });
}

export async function playMine({ id, text, pack, order }: MyLevel): Promise<VNode> {
  const { levels } = await readMyLevels();
  const next = levels.find(
    (other) => pack !== null && other.pack === pack && other.order > order && !other.fault,
  );
  return open({
    text,
    quitLabel: pack === null ? 'My levels' : 'Back to the pack',
    next: next && playAddress(next.id),
    onWon: () => changeLevel(id, { isCleared: true }),
    Quit: () => <Leave to={shelfAddress(pack)} />,
  });
}
