import { computed, type ReadonlySignal } from '@preact/signals';
import { type Actions, withRebindings } from '../../kit/devices/actions.ts';
import type { GameView } from '../../kit/game-view.ts';
import { settingsOf } from '../data/settings.ts';

/** Escape pauses too, whatever is bound, so that there is always a way to the settings. */
const ARCADE_ACTIONS: Actions = {
  pause: { label: 'Pause', keys: ['KeyP'], pad: ['Start'], isShortcut: true },
  mute: { label: 'Mute', keys: ['KeyM'], isShortcut: true },
  restart: { label: 'Restart', keys: ['KeyR'], isShortcut: true },
  takeBack: { label: 'Undo a restart', keys: ['KeyU'], isShortcut: true },
  continue: { label: 'Continue a saved run', keys: ['KeyC'], isShortcut: true },
};

const PANEL_ACTION: Actions = {
  panel: { label: 'Stats', keys: ['Tab'], pad: ['Back'], isShortcut: true },
};

/** A game's actions and the arcade's, with the player's own keys. */
export function boundActionsOf({ game, controls, Panel }: GameView): ReadonlySignal<Actions> {
  const actions = { ...controls.actions, ...(Panel && PANEL_ACTION), ...ARCADE_ACTIONS };
  return computed(() => withRebindings(actions, settingsOf(game.id).keys));
}
