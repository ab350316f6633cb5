import '../kit/ui/theme.css';
import '../kit/ui/parts.css';
import { render } from 'preact';
import { CABINETS } from '../games/cabinets.ts';
import { followDevices } from '../kit/devices/in-hand.ts';
import { learnKeyNames } from '../kit/devices/key-names.ts';
import { addFonts } from '../kit/ui/fonts.ts';
import { App } from './app.tsx';
import { ownName } from './data/profile.ts';
import { applySettings } from './data/settings.ts';
import { reportStrayErrors } from './mishap.tsx';
import { keepForOffline } from './offline/updates.ts';

addFonts();
reportStrayErrors();
keepForOffline();
applySettings();
followDevices();
learnKeyNames();
addEventListener(
  'gamepadconnected',
  () => import('../kit/ui/pad-menus.ts').then(({ startPadMenus }) => startPadMenus()),
  { once: true },
);

// A file that is dropped anywhere is taken for levels.
addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0 || event.defaultPrevented) return;
  event.preventDefault();
  void CABINETS.find(({ workshop }) => workshop)?.workshop?.openFiles(files);
});

render(<App />, document.getElementById('app') ?? document.body);

// Only a player with a name can have anything to send.
if (ownName()) void import('./online/outbox.ts').then(({ emptyOutbox }) => emptyOutbox());
