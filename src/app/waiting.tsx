import type { VNode } from 'preact';
import { InputError } from '../engine/input-error.ts';
import { goBack, reload } from '../kit/router.ts';
import { BackLink } from '../kit/ui/back-link.tsx';
import { Button } from '../kit/ui/button.tsx';
import { asSentence } from '../kit/ui/format.ts';
import { Menu } from '../kit/ui/menu.tsx';
import { useShortcuts } from '../kit/ui/use-shortcuts.ts';
import { useUpdates } from './offline/updates.ts';
import { LOBBY_ADDRESS } from './route.ts';

export function Loading({ title }: { readonly title: string }): VNode {
  return (
    <div class="menu" role="status">
      <h2>Loading {title}…</h2>
    </div>
  );
}

/** Each browser has its own words for a script that it could not fetch. */
const NOT_FETCHED = /dynamically imported|module script|preload/i;

function explain(error: unknown): string {
  if (error instanceof InputError) return asSentence(error.message);
  const message = error instanceof Error ? error.message : String(error);
  return NOT_FETCHED.test(message)
    ? 'Its files could not be fetched. Check the connection, and try again.'
    : `This browser reported an error: ${message}`;
}

interface FailureProps {
  readonly title: string;
  readonly error: unknown;
  /** In place of going to the page before. */
  readonly onBack?: () => void;
}

export function Failure({ title, error, onBack }: FailureProps): VNode {
  const back = onBack ?? ((): void => goBack(LOBBY_ADDRESS));
  // A link from a newer version may be all that is wrong.
  useUpdates();
  useShortcuts({ Escape: back });
  return (
    <Menu label="Something went wrong">
      <h2>{`${title} could not start`}</h2>
      <p>{explain(error)}</p>
      <div class="button-row">
        <Button primary onPress={reload}>
          Try again
        </Button>
        <Button hint="Esc" onPress={back}>
          Back
        </Button>
        <BackLink to={LOBBY_ADDRESS}>Lobby</BackLink>
      </div>
    </Menu>
  );
}
