/** What the player is told of an error that nothing else expected. */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findCabinet } from '../games/cabinets.ts';
import { halted } from '../kit/halt.ts';
import { notify } from '../kit/notices.ts';
import { address, leaveFor, route } from '../kit/router.ts';
import { hasUnsaved } from '../kit/storage/database.ts';
import { Button } from '../kit/ui/button.tsx';
import { asSentence } from '../kit/ui/format.ts';
import { Menu } from '../kit/ui/menu.tsx';
import { catchUp } from './data/catch-up.ts';
import { loadSaves, type Save } from './data/saves.ts';
import { continueAddress, LOBBY_ADDRESS } from './route.ts';

function describe(cause: unknown): string {
  return asSentence(cause instanceof Error ? cause.message : String(cause));
}

/** One that leaves the game running gets a notice, and play goes on. */
export function reportStrayErrors(): void {
  function report(cause: unknown): void {
    // What comes with no error is a browser's own warning, or from an extension's script.
    if (cause && !halted.peek()) notify({ text: `Something went wrong. ${describe(cause)}` });
  }
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}

/** Without a reload, which would lose a run that is kept only in memory. */
async function startOverAt(to: string): Promise<void> {
  await leaveFor(to);
  halted.value = undefined;
}

/** Stands in for a screen that has halted. That screen saved its run as it closed. */
export function Mishap({ cause }: { readonly cause: unknown }): VNode {
  const game = findCabinet(route.value[0] ?? '')?.id;
  const [save, setSave] = useState<Save | undefined>(undefined);
  useEffect(() => {
    const find = (all: readonly Save[]): void =>
      setSave(all.find(({ setup }) => setup.game === game));
    if (game) void catchUp().then(loadSaves).then(find);
  }, [game]);
  const onward = game && save ? continueAddress(game, save.id) : address.value;
  const kept = hasUnsaved.value ? 'kept in this tab' : 'saved';

  return (
    <main>
      <h1 class="spoken">Tricade</h1>
      <Menu label="Something went wrong" interrupts>
        <h2>Something went wrong</h2>
        <p>{describe(cause)}</p>
        <p role="status">{save && `Your run is ${kept} at ${save.label}.`}</p>
        <div class="button-row">
          <Button primary hint="Enter" onPress={() => startOverAt(onward)}>
            {save ? 'Continue' : 'Try again'}
          </Button>
          <Button onPress={() => startOverAt(LOBBY_ADDRESS)}>Lobby</Button>
        </div>
      </Menu>
    </main>
  );
}
