import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useFact } from '../device/fact';
import { UpdateBanner } from '../device/UpdateBanner';
import { Screen } from '../parts/Screen';
import { Alerts } from './Alerts';
import { announcement, problem, unreadable } from './notices';
import { rememberTab, type ScreenProps, useRoute } from './route';
import { SCREENS } from './screens';
import { Tabs } from './Tabs';

export function App(): VNode {
  const route = useRoute();
  const tab = SCREENS.get(route.name)?.tab;

  useLayoutEffect(() => {
    scrollTo(0, 0);
    unreadable.set([]);
    // A failed write stays on show, since its Retry is the only way to keep it.
    if (!problem.value?.retry) problem.set(undefined);
    if (route.path === tab) rememberTab(tab);
  }, [route.path]);

  return (
    <>
      <Alerts />
      <UpdateBanner />
      <main>{route.name !== '' && <Routed key={route.path} route={route} />}</main>
      <Tabs current={tab} />
      <Announcer />
    </>
  );
}

function Routed({ route }: ScreenProps): VNode {
  const [error] = useErrorBoundary();
  const entry = SCREENS.get(route.name);
  if (entry && !error) return <entry.Screen route={route} />;
  return (
    <Screen title={error ? 'This screen failed' : 'No such page'}>
      <p class="card" role="alert">
        {error ? `Your data is untouched. ${error}` : 'Firefight has nothing at this address.'}
      </p>
      <a class="button primary" href="#/play">
        Back to your character
      </a>
      <a class="button" href="#/backup">
        Back up
      </a>
    </Screen>
  );
}

function Announcer(): VNode {
  return (
    <div class="unseen" aria-live="polite">
      {useFact(announcement)}
    </div>
  );
}
