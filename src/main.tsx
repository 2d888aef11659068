import { render } from 'preact';
import { App } from './ui/app/App';
import { ignoreDoubleTaps } from './ui/app/doubleTaps';
import { afterStart, reportUnloaded } from './ui/app/lazy';
import { problem } from './ui/app/notices';
import { audit, openPhone, reading, shown, store } from './ui/app/phone';
import { followRoutes } from './ui/app/route';
import { resumeAfterReload } from './ui/app/run';
import { wide } from './ui/app/wide';
import { listenForInstall } from './ui/device/install';
import { isolateAllText } from './ui/parts/direction';
import './ui/styles/theme.css';
import './ui/styles/layout.css';
import './ui/styles/controls.css';
import './ui/styles/shapes.css';
import './ui/styles/sideways.css';

const opened = openPhone();
// What the first taps need is fetched ahead. A failure is reported when one of them is made.
Promise.allSettled([import('./ui/action/ActionScreen')]);
// A wide window waits for its layout, so that nothing moves.
const laidOut = Promise.allSettled([wide.value && import('./ui/desk/Beside')]);

// Every screen opens at its top, also on the way back from an action.
history.scrollRestoration = 'manual';
listenForInstall();
ignoreDoubleTaps();
isolateAllText();
followRoutes();

async function start(): Promise<void> {
  // “Opening…”, from the stylesheet, stays until there is something to show in its place.
  await Promise.race([reading.next(), problem.next()]);
  await laidOut;
  // The page takes this away from a browser that is too old.
  const root = document.getElementById('app');
  if (root) render(<App />, root);
  resumeAfterReload();

  // On a new phone, the first tap makes a character.
  if (shown.value.characters.size > 0) await afterStart();
  Promise.allSettled([import('./game/commands')]);
  await opened;
  audit();
}

/** Only a phone that has shared a fight, or joined one, loads what keeps it in step. */
const stopWaiting = shown.onChange(({ hosts, boards }) => {
  if (hosts.size + boards.size === 0 || !store.isRead) return;
  stopWaiting();
  import('./ui/live/keeper').then(({ keepInStep }) => keepInStep(), reportUnloaded);
});

start();
