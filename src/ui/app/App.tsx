import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Screen } from '../parts/Screen';
import { Alerts, Failure } from './Alerts';
import { afterStart, lazy } from './lazy';
import { announcement, causeOf, problem } from './notices';
import { audit, reading, shown, useSnapshot } from './phone';
import { type Route, type ScreenProps, useRoute } from './route';
import { SCREENS } from './screens';
import { useSignal } from './signal';
import { Tabs } from './Tabs';
import { rememberTab } from './tab-memory';
import { wide } from './wide';

const Beside = lazy(async () => (await import('../desk/Beside')).Beside);
const Keys = lazy(async () => (await import('./Keys')).Keys);
const Summons = lazy(async () => (await import('../live/PlayersGo')).Summons);
const UpdateBanner = lazy(async () => {
  await afterStart();
  return (await import('../device/UpdateBanner')).UpdateBanner;
});

export function App(): VNode {
  const route = useRoute();
  const mounted = useMountedRoutes(route);
  const { tab, isPublic } = SCREENS.get(route.name) ?? {};
  const isWide = useSignal(wide);
  const [main = route] = mounted;
  const mainTab = SCREENS.get(main.name)?.tab;
  // Where there is room, the screen under an action stays in view.
  const covered = isWide ? { inert: true, 'aria-hidden': true } : { hidden: true };

  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (route.path === tab) rememberTab(tab);
    return () => {
      // A failure stays on show, since its Retry is the way out of it.
      if (!problem.value?.retry) problem.set(undefined);
    };
  }, [route.path]);

  return (
    <>
      {isPublic ? <Failure /> : <Alerts />}
      {!isPublic && <UpdateBanner />}
      {!isWide && (tab === 'sheet' || tab === 'more') && <Called />}
      <main>
        {mounted.map((one) => (
          <div key={one.path} class="route" data-name={one.name} {...(one !== route && covered)}>
            <Routed route={one} />
          </div>
        ))}
        {isWide && !isPublic && <Beside route={main} tab={mainTab} isCovered={main !== route} />}
      </main>
      {!isPublic && <Tabs current={isWide ? mainTab : tab} />}
      {!isPublic && <Announcer />}
      {!isPublic && <Keys home={route.path === tab ? undefined : (tab ?? 'play')} />}
    </>
  );
}

/** The screen that an action was opened from stays alive under it, to be back the moment it ends. */
function useMountedRoutes(route: Route): Route[] {
  const beneath = useRef<Route | undefined>(undefined);
  if (route.name !== 'do') beneath.current = route;
  return beneath.current && beneath.current !== route ? [beneath.current, route] : [route];
}

function Routed({ route }: ScreenProps): VNode | null {
  // A record that was spoilt in storage is set aside, and the next snapshot is drawn without it.
  const [error, retry] = useErrorBoundary(audit);
  useLayoutEffect(() => error && shown.onChange(retry), [error]);
  const entry = SCREENS.get(route.name || 'play');
  const stage = useSignal(reading);
  // Showing a screen again need not draw it again.
  const screen = useMemo(() => entry && <entry.Screen route={route} />, [error]);
  if (screen && !error) return stage === 'done' || stage === entry?.alsoWhen ? screen : null;
  return (
    <Screen title={error ? 'This screen failed' : 'No such page'}>
      <p class="card" role="alert">
        {error
          ? `Your data is untouched. ${causeOf(error)}`
          : 'Firefight has nothing at this address.'}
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

function Called(): VNode | null {
  const { boards, phone } = useSnapshot();
  const joined = boards.get(phone.fight ?? '');
  return joined?.live ? <Summons joined={joined} /> : null;
}

function Announcer(): VNode {
  return (
    <div class="unseen" aria-live="polite">
      {useSignal(announcement)}
    </div>
  );
}
