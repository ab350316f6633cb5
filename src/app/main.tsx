import '../kit/ui/theme.css';
import '../kit/ui/parts.css';
import { render } from 'preact';
import { followDevices } from '../kit/devices/in-hand.ts';
import { learnKeyNames } from '../kit/devices/key-names.ts';
import { pause } from '../kit/pause.ts';
import { leadLinksBy } from '../kit/shared-address.ts';
import { addFonts } from '../kit/ui/fonts.ts';
import { keepPlaces } from '../kit/ui/places.ts';
import { screenPresses } from '../kit/ui/presses.ts';
import { allowTranslators } from '../kit/ui/translators.ts';
import { App } from './app.tsx';
import { catchUp } from './data/catch-up.ts';
import { profile } from './data/profile.ts';
import { applySettings } from './data/settings.ts';
import { reportStrayErrors } from './mishap.tsx';
import { keepForOffline } from './offline/updates.ts';

const STORAGE_PATIENCE_MS = 3000;

addFonts();
allowTranslators();
reportStrayErrors();
keepForOffline();
applySettings();
followDevices();
learnKeyNames();
screenPresses();
keepPlaces();
leadLinksBy(async () => (await import('./online/link-home.ts')).findLinkHome());
addEventListener(
  'gamepadconnected',
  () => import('../kit/ui/pad-menus.ts').then(({ startPadMenus }) => startPadMenus()),
  { once: true },
);

addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0 || event.defaultPrevented) return;
  event.preventDefault();
  void import('./dropped-files.ts').then(({ openDropped }) => openDropped(files));
});

function show(): void {
  render(<App />, document.getElementById('app') ?? document.body);
  // Only a player who has been asked for a name can have anything to send.
  if (profile.read()) void import('./online/outbox.ts').then(({ emptyOutbox }) => emptyOutbox());
}

// The first screen waits for the player's data, but not for a database that never answers.
void Promise.race([catchUp(), pause(STORAGE_PATIENCE_MS)]).finally(show);
addEventListener('focus', catchUp);
