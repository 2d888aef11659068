import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { problem } from './notices';

/** Something that is loaded on demand; undefined until it has come. */
export function useLoaded<Loaded>(load: () => Promise<Loaded>, key?: unknown): Loaded | undefined {
  const [loaded, setLoaded] = useState<{ key: unknown; value: Loaded }>();
  useLayoutEffect(() => {
    load().then((value) => setLoaded({ key, value }), reportUnloaded);
  }, [key]);
  return loaded?.key === key ? loaded?.value : undefined;
}

export function reportUnloaded(): void {
  const message = 'This part of the app has not been downloaded yet. Connect once, then retry.';
  problem.set({ message, retry: () => location.reload() });
}

/** A component whose code loads when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props): VNode | null => {
    useLoaded(async () => {
      Loaded ??= await load();
    });
    return Loaded ? <Loaded {...props} /> : null;
  };
}

const FIRST_TAP_MS = 1000;

/** For work that should hold up neither the first screen nor the first tap on it. */
export function afterStart(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, FIRST_TAP_MS));
}
