import '@fontsource/fredoka/latin-500.css';
import '@fontsource/lilita-one/latin-400.css';
import '../kit/ui/theme.css';
import '../kit/ui/parts.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { ownName } from './data/profile.ts';

render(<App />, document.getElementById('app') ?? document.body);

// Only a player with a name can have anything to send.
if (ownName()) void import('./online/outbox.ts').then(({ emptyOutbox }) => emptyOutbox());
