/** The names of keys and buttons, as the player has them bound, for the device in their hand. */
import { type ComponentChildren, type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Actions } from '../devices/actions.ts';
import { type Device, device } from '../devices/in-hand.ts';
import { keyName } from '../devices/key-names.ts';
import type { Shortcuts } from './use-shortcuts.ts';

/** The actions of the game on screen and of the arcade around it. */
export const BoundActions: Context<Actions> = createContext({});

/** The buttons that stand in for a menu's keys. */
const PAD_HINTS: Readonly<Record<string, string>> = { Enter: 'A', Esc: 'B' };

/** The one that suits the device in hand. */
export function byDevice<Value>(choices: Readonly<Record<Device, Value>>): Value {
  return choices[device.value];
}

export function PadKey({ children }: { readonly children: string }): ComponentChildren {
  return (
    <kbd class="pad-key" data-button={children}>
      {children}
    </kbd>
  );
}

/** An action's first key, or its first few. */
export function Key({
  action,
  most = 1,
}: {
  readonly action: string;
  readonly most?: number;
}): ComponentChildren {
  const codes = useContext(BoundActions)[action]?.keys.slice(0, most) ?? [];
  return codes.flatMap((code, index) => [
    index > 0 && ' or ',
    <kbd key={code}>{keyName(code)}</kbd>,
  ]);
}

/** Beside a control, what else works it: `Enter`, `Esc` or an action. A finger needs none. */
export function Hint({ of }: { readonly of: string }): ComponentChildren {
  const action = useContext(BoundActions)[of];
  const button = action ? action.pad?.[0] : PAD_HINTS[of];
  return byDevice<ComponentChildren>({
    keyboard: action ? <Key action={of} /> : of in PAD_HINTS && <kbd>{of}</kbd>,
    gamepad: button && <PadKey>{button}</PadKey>,
    touch: null,
  });
}

/** Turns handlers by action into handlers by key, for `useShortcuts`. */
export function useKeysOf(handlers: Shortcuts): Shortcuts {
  const actions = useContext(BoundActions);
  return Object.fromEntries(
    Object.entries(handlers).flatMap(([name, handler]) => {
      const { keys = [], pad = [] } = actions[name] ?? {};
      return [...keys, ...pad.map((button) => `Pad${button}`)].map((code) => [code, handler]);
    }),
  );
}
