import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type Actions, asPadActions } from '../../kit/devices/actions.ts';
import { keyName } from '../../kit/devices/key-names.ts';
import { padButtonName } from '../../kit/devices/pad-layout.ts';
import type { GameView } from '../../kit/game-view.ts';
import { BoundActions, byDevice, PadKey } from '../../kit/ui/prompts.tsx';

type Row = readonly [label: string, how: ComponentChildren];

/** The other shortcuts stand on the buttons that they press. */
const LISTED_SHORTCUTS = ['panel', 'pause'];

function actionsIn(inPlay: string | undefined, actions: Actions): Actions {
  return Object.fromEntries(
    Object.entries(actions).filter(
      ([, { scheme }]) => !inPlay || scheme === undefined || scheme === inPlay,
    ),
  );
}

function keyRows(actions: Actions): Row[] {
  return Object.entries(actions)
    .filter(([name, { isShortcut }]) => !isShortcut || LISTED_SHORTCUTS.includes(name))
    .map(([, { label, keys }]) => [label, keys.map((key) => <kbd key={key}>{keyName(key)}</kbd>)]);
}

function padRows({ controls: { stickHelp } }: GameView, actions: Actions): Row[] {
  const sticks = Object.entries(stickHelp ?? {}).map(([label, stick]) => ({
    label,
    keys: [stick],
  }));
  // That the D-pad moves as the stick does goes without saying.
  const isWorthSaying = (button: string): boolean => !stickHelp || padButtonName(button) === button;
  return [...sticks, ...Object.values(asPadActions(actions))]
    .filter(({ keys }) => keys.some(isWorthSaying))
    .map(({ label, keys }) => [
      label,
      keys.map((name) => <PadKey key={name}>{padButtonName(name)}</PadKey>),
    ]);
}

/** How to play with the device in hand. With a run's state, only that run's keys. */
export function ControlList({
  view,
  state,
}: {
  readonly view: GameView;
  readonly state?: unknown;
}): VNode {
  const inPlay = state === undefined ? undefined : view.controls.schemeOf?.(state);
  const actions = actionsIn(inPlay, useContext(BoundActions));
  const rows = byDevice<Row[]>({
    keyboard: keyRows(actions),
    gamepad: padRows(view, actions),
    touch: Object.entries(view.controls.touchHelp),
  });
  return (
    <dl class="control-list">
      {rows.map(([label, how]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{how}</dd>
        </div>
      ))}
    </dl>
  );
}
