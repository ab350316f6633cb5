import '@fontsource/fredoka/latin-500.css';
import '@fontsource/lilita-one/latin-400.css';
import '../kit/ui/theme.css';
import '../kit/ui/parts.css';
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.getElementById('app') ?? document.body);
