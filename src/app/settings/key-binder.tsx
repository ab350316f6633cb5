import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type ActionSpec,
  canTake,
  clashesOf,
  KEYS_AN_ACTION,
  type Rebindings,
  rebind,
} from '../../kit/devices/actions.ts';
import { device } from '../../kit/devices/in-hand.ts';
import { keyName } from '../../kit/devices/key-names.ts';
import { Button } from '../../kit/ui/button.tsx';
import { BoundActions } from '../../kit/ui/prompts.tsx';
import { changeSettingsOf, settingsOf } from '../data/settings.ts';

/** The slot that waits for a key. */
interface Asking {
  readonly action: string;
  readonly spec: ActionSpec;
  readonly slot: number;
  /** A key that is taken, and that a second press moves here. */
  readonly contested?: string;
}

const INVITATION = 'Choose a key to change it, or + to add one.';

/** While `onCode` is given, it gets every key, and the mouse buttons pressed on the waiting slot. */
function useCapture(onCode: ((code: string) => void) | undefined): void {
  const latest = useRef(onCode);
  latest.current = onCode;
  const isCapturing = onCode !== undefined;

  // A key can cause a render on its way here, and would miss a listener that each render replaced.
  useLayoutEffect(() => {
    if (!isCapturing) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };

    function onKeyDown(event: KeyboardEvent): void {
      event.preventDefault();
      event.stopPropagation();
      // A gamepad's made-up keys only get it out again.
      if (!event.repeat) latest.current?.(event.isTrusted ? event.code : 'Escape');
    }

    function onClick(event: MouseEvent): void {
      const { target, button } = event;
      const isOnSlot = target instanceof Element && target.closest('[aria-pressed="true"]');
      if (isOnSlot) event.stopPropagation();
      latest.current?.(
        isOnSlot && device.peek() === 'keyboard' && button < 3 ? `Mouse${button}` : 'Escape',
      );
    }

    addEventListener('keydown', onKeyDown, options);
    addEventListener('click', onClick, options);
    addEventListener('auxclick', onClick, options);
    return (): void => listening.abort();
  }, [isCapturing]);
}

export function KeyBinder({ game }: { readonly game: string }): VNode {
  const actions = useContext(BoundActions);
  const [asking, setAsking] = useState<Asking | undefined>(undefined);
  const [message, setMessage] = useState(INVITATION);

  function finish(outcome: string, changes: Rebindings = {}): void {
    changeSettingsOf(game, { keys: { ...settingsOf(game).keys, ...changes } });
    setAsking(undefined);
    setMessage(outcome);
  }

  function clear({ action, spec, slot }: Asking): void {
    const left = spec.keys.filter((_, index) => index !== slot);
    if (left.length === 0) setMessage(`“${spec.label}” needs at least one key.`);
    else finish('Cleared.', { [action]: left });
  }

  function offer(request: Asking, code: string): void {
    const { action, spec, slot, contested } = request;
    const name = keyName(code);
    const holders = clashesOf(actions, action, code).map((other) => `“${actions[other]?.label}”`);
    const changes = rebind(actions, action, slot, code);

    if (!canTake(spec, code)) {
      setMessage(`${name} is kept for the menus or the browser. Press another key.`);
    } else if (!changes) {
      setMessage(`${name} is the only key of ${holders.join(' and ')}. Press another key.`);
    } else if (holders.length > 0 && contested !== code) {
      setAsking({ ...request, contested: code });
      setMessage(`${name} already does ${holders.join(' and ')}. Press it again to move it here.`);
    } else finish(`${name} now does “${spec.label}”.`, changes);
  }

  useCapture(
    asking &&
      ((code): void => {
        if (code === 'Escape') finish(INVITATION);
        else if (code === 'Delete' || code === 'Backspace') clear(asking);
        else offer(asking, code);
      }),
  );

  function slotButton(action: string, spec: ActionSpec, slot: number): VNode {
    const code = spec.keys[slot];
    const isAsking = asking?.action === action && asking.slot === slot;
    const name = code === undefined ? '+' : keyName(code);

    function ask(): void {
      setAsking({ action, spec, slot });
      setMessage(`Press a key for “${spec.label}”. Delete clears it, and Esc leaves it as it is.`);
    }

    return (
      <button
        key={slot}
        type="button"
        class={code === undefined ? 'key-slot is-free' : 'key-slot'}
        aria-label={`${spec.label}: ${code === undefined ? 'add a key' : name}`}
        aria-pressed={isAsking}
        onContextMenu={(event) => event.preventDefault()}
        onClick={ask}
      >
        {isAsking ? '…' : name}
      </button>
    );
  }

  function reset(): void {
    changeSettingsOf(game, { keys: {} });
    setMessage('The keys are as they first were.');
  }

  return (
    <>
      <ul class="key-table">
        {Object.entries(actions).map(([action, spec]) => (
          <li key={action}>
            <span>{spec.label}</span>
            {Array.from({ length: Math.min(spec.keys.length + 1, KEYS_AN_ACTION) }, (_, slot) =>
              slotButton(action, spec, slot),
            )}
          </li>
        ))}
      </ul>
      <div class="key-foot">
        <p class="settings-note" role="status">
          {message}
        </p>
        <Button onPress={reset}>Reset keys</Button>
      </div>
    </>
  );
}
