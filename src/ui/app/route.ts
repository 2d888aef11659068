// Routes live in the hash, since static hosts answer a deep link with a 404.
import type { Values } from '../../rules/core/form';
import { Signal, useSignal } from './signal';
import { lastTab } from './tab-memory';

export interface Route {
  /** All that follows "#/". */
  path: string;
  name: string;
  parts: string[];
  query: URLSearchParams;
}

export interface ScreenProps {
  route: Route;
}

const route = new Signal(routeTo(''));
/** What to do once the browser has gone back, while it is on its way. */
let afterGoingBack: (() => void)[] | undefined;

export function useRoute(): Route {
  return useSignal(route);
}

/** Opens a screen that `goBack` returns from. */
export function go(path: string): void {
  whenStill(() => history.pushState({ from: route.value.path }, '', `#/${path}`));
}

/** How many steps into its screen the browser is. */
export function depthNow(): number {
  return history.state?.depth ?? 0;
}

/** A step within a screen, such as a die, for the browser's Back to take back. */
export function stepIn(then: (depth: number) => void): void {
  whenStill(() => {
    history.pushState({ ...history.state, depth: depthNow() + 1 }, '');
    then(depthNow());
  });
}

export function stepOut(steps = depthNow()): void {
  whenStill(() => rewind(Math.min(steps, depthNow())));
}

export function replaceWith(path: string): void {
  stepOut();
  whenStill(() => history.replaceState(null, '', `${location.pathname}#/${path}`));
}

/** The browser takes a moment, and the screen does not wait. `otherwise` is for one opened directly. */
export function goBack(otherwise: string): void {
  if (afterGoingBack) {
    // A second tap on Close is not a second Close, but one that follows a step back is.
    if (location.hash === `#/${route.value.path}`) afterGoingBack.push(() => goBack(otherwise));
    return;
  }
  const from: string | undefined = history.state?.from;
  if (from === undefined) {
    replaceWith(otherwise);
    return;
  }
  show(from);
  rewind(depthNow() + 1);
}

function rewind(entries: number): void {
  if (entries === 0) return;
  afterGoingBack = [];
  history.go(-entries);
}

/** The app's own address, which every link starts with. */
export function appAddress(): string {
  return location.origin + location.pathname;
}

export function actionPath(actorId: string, actionId: string, values?: Values): string {
  const query = values ? `?${new URLSearchParams({ with: JSON.stringify(values) })}` : '';
  return `do/${actorId}/${actionId}${query}`;
}

/** A visit with no route opens what was shared to the app, or else the last tab. */
export function followRoutes(): void {
  addEventListener('popstate', arrive);
  arrive();
  if (route.value.name !== '') return;
  const query = new URLSearchParams(location.search);
  const shared = ['text', 'url', 'title'].flatMap((key) => query.getAll(key)).join(' ');
  replaceWith(shared ? `receive?${new URLSearchParams({ text: shared })}` : lastTab());
}

function whenStill(navigate: () => void): void {
  if (afterGoingBack) {
    afterGoingBack.push(() => whenStill(navigate));
    return;
  }
  navigate();
  if (!afterGoingBack) arrive();
}

function arrive(): void {
  const waiting = afterGoingBack ?? [];
  afterGoingBack = undefined;
  show(location.hash.replace(/^#\/?/, ''));
  for (const navigate of waiting) navigate();
}

function show(path: string): void {
  if (path !== route.value.path) route.set(routeTo(path));
}

function routeTo(path: string): Route {
  const [place = '', query] = path.split('?');
  const [name = '', ...parts] = place.split('/');
  return { path, name: name.toLowerCase(), parts, query: new URLSearchParams(query) };
}
