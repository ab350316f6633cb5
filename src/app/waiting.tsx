import type { VNode } from 'preact';
import { reload } from '../kit/router.ts';
import { BackLink } from '../kit/ui/back-link.tsx';
import { Button } from '../kit/ui/button.tsx';
import { asSentence } from '../kit/ui/format.ts';
import { Menu } from '../kit/ui/menu.tsx';
import { useUpdates } from './offline/updates.ts';
import { LOBBY_ADDRESS } from './route.ts';

export function Loading({ title }: { readonly title: string }): VNode {
  return (
    <div class="menu" role="status">
      <h2>Loading {title}…</h2>
    </div>
  );
}

export function Failure({
  title,
  error,
}: {
  readonly title: string;
  readonly error: unknown;
}): VNode {
  // A link from a newer version may be all that is wrong.
  useUpdates();
  return (
    <Menu label="Something went wrong">
      <h2>{title} could not start</h2>
      <p>{asSentence(error instanceof Error ? error.message : String(error))}</p>
      <div class="button-row">
        <Button primary onPress={reload}>
          Try again
        </Button>
        <BackLink to={LOBBY_ADDRESS}>Lobby</BackLink>
      </div>
    </Menu>
  );
}
