// Routes live in the hash, since static hosts answer a deep link with a 404.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Values } from '../../rules/core/form';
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

function currentRoute(): Route {
  const path = location.hash.replace(/^#\/?/, '');
  const [place = '', query] = path.split('?');
  const [name = '', ...parts] = place.split('/');
  return { path, name: name.toLowerCase(), parts, query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

/** Opens a screen that `goBack` returns from. */
export function go(path: string): void {
  history.pushState({ canGoBack: true }, '', `#/${path}`);
  dispatchEvent(new Event('hashchange'));
}

export function replaceWith(path: string): void {
  history.replaceState(null, '', `${location.pathname}#/${path}`);
  dispatchEvent(new Event('hashchange'));
}

/** `otherwise` is for a screen that was opened directly. */
export function goBack(otherwise: string): void {
  if (history.state?.canGoBack) history.back();
  else replaceWith(otherwise);
}

export function actionPath(actorId: string, actionId: string, values?: Values): string {
  const query = values ? `?${new URLSearchParams({ with: JSON.stringify(values) })}` : '';
  return `do/${actorId}/${actionId}${query}`;
}

/** A visit with no route opens what was shared to the app, or else the last tab. */
export function openStartRoute(): void {
  if (currentRoute().name !== '') return;
  const query = new URLSearchParams(location.search);
  const shared = ['text', 'url', 'title'].flatMap((key) => query.getAll(key)).join(' ');
  replaceWith(shared ? `receive?${new URLSearchParams({ text: shared })}` : lastTab());
}
