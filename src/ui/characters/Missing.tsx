import type { VNode } from 'preact';
import { lazy } from '../app/lazy';
import type { ScreenProps } from '../app/route';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';

const Welcome = lazy(async () => (await import('./Welcome')).Welcome);

/** For a screen with nothing to show: the record that its address names is gone, or none is made yet. */
export function Missing({ route }: ScreenProps): VNode {
  if (!route.parts[0]) return <Welcome />;
  const dock = (
    <a class="button primary" href="#/characters">
      All characters
    </a>
  );
  return (
    <Screen title="No longer here" corner={<UndoButtons of={route.parts[0]} />} dock={dock}>
      <p class="card">What was at this address has been deleted, or is on another phone.</p>
    </Screen>
  );
}
