import { render } from 'preact';
import { App } from './ui/app/App';
import { ignoreDoubleTaps } from './ui/app/doubleTaps';
import { openPhone } from './ui/app/phone';
import { followRoutes } from './ui/app/route';
import { resumeAfterReload } from './ui/app/run';
import { listenForInstall } from './ui/device/install';
import { isolateAllText } from './ui/parts/direction';
import './ui/styles/theme.css';
import './ui/styles/layout.css';
import './ui/styles/controls.css';
import './ui/styles/shapes.css';

// What the first taps need is fetched ahead. A failure is reported when one of them is made.
Promise.allSettled([import('./ui/action/ActionScreen')]);
openPhone();
resumeAfterReload();

// Every screen opens at its top, also on the way back from an action.
history.scrollRestoration = 'manual';
listenForInstall();
ignoreDoubleTaps();
isolateAllText();
followRoutes();

// The page takes this away from a browser that is too old.
const root = document.getElementById('app');
if (root) render(<App />, root);
