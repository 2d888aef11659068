import { render } from 'preact';
import { db } from './store/database';
import { App } from './ui/app/App';
import { ignoreDoubleTaps } from './ui/app/doubleTaps';
import { openStartRoute } from './ui/app/route';
import { isolateAllText } from './ui/parts/direction';
import './ui/styles/theme.css';
import './ui/styles/layout.css';
import './ui/styles/controls.css';
import './ui/styles/shapes.css';

// Another tab has upgraded the database, which this version must not write to.
db.on('versionchange', () => location.reload());

// Every screen opens at its top, also on the way back from an action.
history.scrollRestoration = 'manual';
ignoreDoubleTaps();
isolateAllText();
openStartRoute();

// The page takes this away from a browser that is too old.
const root = document.getElementById('app');
if (root) render(<App />, root);
