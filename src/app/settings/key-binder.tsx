import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import {
  type ActionSpec,
  asPadActions,
  canTake,
  clashesOf,
  KEYS_AN_ACTION,
  type Rebindings,
  rebind,
} from '../../kit/devices/actions.ts';
import { device } from '../../kit/devices/in-hand.ts';
import { keyName } from '../../kit/devices/key-names.ts';
import { padButtonName } from '../../kit/devices/pad-layout.ts';
import { Button } from '../../kit/ui/button.tsx';
import { BoundActions } from '../../kit/ui/prompts.tsx';
import { changeSettingsOf, settingsOf } from '../data/settings.ts';
import { PAD_PATIENCE_SECONDS, useCapture } from './use-capture.ts';

/** The slot that waits for a key. */
interface Asking {
  readonly action: string;
  readonly spec: ActionSpec;
  readonly slot: number;
  /** A key that is taken, and that a second press moves here. */
  readonly contested?: string;
}

export function KeyBinder({ game }: { readonly game: string }): VNode {
  const [isForPad, setForPad] = useState(device.peek() === 'gamepad');
  const bound = useContext(BoundActions);
  const actions = isForPad ? asPadActions(bound) : bound;
  const noun = isForPad ? 'button' : 'key';
  const nameOf = isForPad ? padButtonName : keyName;
  const [asking, setAsking] = useState<Asking | undefined>(undefined);
  const [message, setMessage] = useState('');

  function finish(outcome: string, changes?: Rebindings): void {
    if (changes) changeSettingsOf(game, { keys: { ...settingsOf(game).keys, ...changes } });
    setAsking(undefined);
    setMessage(outcome);
  }

  function clear({ action, spec, slot }: Asking): void {
    const left = spec.keys.filter((_, index) => index !== slot);
    if (left.length === 0) setMessage(`“${spec.label}” needs at least one ${noun}.`);
    else finish('Cleared.', { [action]: left });
  }

  /** What the actions that lose their only key get for it. */
  function swapsIn(changes: Rebindings, { action, spec, slot }: Asking, verb: string): string {
    const old = spec.keys[slot] ?? '';
    return Object.keys(changes)
      .filter((other) => other !== action && changes[other]?.includes(old))
      .map((other) => ` “${actions[other]?.label}” ${verb} ${nameOf(old)}.`)
      .join('');
  }

  function offer(request: Asking, code: string): void {
    const { action, spec, slot, contested } = request;
    const name = nameOf(code);
    const holders = clashesOf(actions, action, code)
      .map((other) => `“${actions[other]?.label}”`)
      .join(' and ');
    const changes = rebind(actions, action, slot, code);

    if (spec.keys.includes(code)) {
      finish(`${name} already does “${spec.label}”, so nothing has changed.`);
    } else if (!canTake(spec, code)) {
      setMessage(`${name} is kept for the menus or the browser. Press another ${noun}.`);
    } else if (!changes) {
      setMessage(`${name} is the only ${noun} of ${holders}. Press another ${noun}.`);
    } else if (holders && contested !== code) {
      setAsking({ ...request, contested: code });
      const swaps = swapsIn(changes, request, 'would then be');
      setMessage(`${name} already does ${holders}. Press it again to move it here.${swaps}`);
    } else {
      finish(`${name} now does “${spec.label}”.${swapsIn(changes, request, 'is now')}`, changes);
    }
  }

  useCapture(
    asking &&
      ((code, isDoubleClick): void => {
        if (code === 'Escape') finish('');
        else if (code === 'Delete' || code === 'Backspace') clear(asking);
        // A double click on a slot only chooses it.
        else if (!isDoubleClick || asking.contested === code) offer(asking, code);
      }),
    isForPad,
  );

  function slotButton(action: string, spec: ActionSpec, slot: number): VNode {
    const code = spec.keys[slot];
    const isAsking = asking?.action === action && asking.slot === slot;
    const name = code === undefined ? '+' : nameOf(code);

    function ask(): void {
      setAsking({ action, spec, slot });
      const ways = isForPad
        ? `Wait ${PAD_PATIENCE_SECONDS} seconds to leave it as it is.`
        : 'Delete clears it, and Esc leaves it as it is.';
      setMessage(`Press a ${noun} for “${spec.label}”. ${ways}`);
    }

    return (
      <button
        key={slot}
        type="button"
        class={code === undefined ? 'key-slot is-free' : 'key-slot'}
        aria-label={`${spec.label}: ${code === undefined ? `add a ${noun}` : name}`}
        aria-pressed={isAsking}
        onContextMenu={(event) => event.preventDefault()}
        onClick={ask}
      >
        {isAsking ? '…' : name}
      </button>
    );
  }

  function reset(): void {
    const others = Object.entries(settingsOf(game).keys).filter(([name]) => !(name in actions));
    changeSettingsOf(game, { keys: Object.fromEntries(others) });
    setMessage(`The ${noun}s are as they first were.`);
  }

  function changeDevice(): void {
    setForPad(!isForPad);
    setMessage('');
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
          {message || `Choose a ${noun} to change it, or + to add one.`}
        </p>
        <Button onPress={changeDevice}>{isForPad ? 'Keyboard' : 'Gamepad'}</Button>
        <Button onPress={reset}>{`Reset ${noun}s`}</Button>
      </div>
    </>
  );
}
