// What a wide window shows beside the open screen. A phone never loads it, or its stylesheet.
import type { VNode } from 'preact';
import { shownScene } from '../../game/scenes';
import { listsKeys } from '../app/Keys';
import { lazy } from '../app/lazy';
import { reading, useSnapshot } from '../app/phone';
import type { Route } from '../app/route';
import { useSignal } from '../app/signal';
import type { Tab } from '../app/tab-memory';
import { SignButton } from '../parts/Button';
import { IsBesidePlay } from '../sheet/sheet-form';
import './desk.css';

const SheetBody = lazy(async () => (await import('../sheet/SheetBody')).SheetBody);
const MoreMenu = lazy(async () => (await import('../more/MoreMenu')).MoreMenu);

interface Props {
  route: Route;
  tab: Tab | undefined;
  /** An action is open. */
  isCovered: boolean;
}

export function Beside({ route, tab, isCovered }: Props): VNode {
  return (
    <>
      <div class="keys-button">
        <SignButton sign="?" name="Keys" onClick={() => listsKeys.set(true)} />
      </div>
      {route.name === 'play' && <Sheet id={route.parts[0]} isCovered={isCovered} />}
      {tab === 'more' && route.name !== tab && (
        <nav class="beside-more" aria-label="More screens">
          <MoreMenu />
        </nav>
      )}
    </>
  );
}

function Sheet({ id, isCovered }: { id: string | undefined; isCovered: boolean }): VNode | null {
  const snapshot = useSnapshot();
  const scene = useSignal(reading) === 'done' && shownScene(snapshot, id);
  if (!scene) return null;
  return (
    <section
      class="beside-play scrolls"
      aria-label="Character sheet"
      inert={isCovered}
      aria-hidden={isCovered}
    >
      <div class="content">
        <IsBesidePlay.Provider value>
          <SheetBody scene={scene} />
        </IsBesidePlay.Provider>
      </div>
    </section>
  );
}
