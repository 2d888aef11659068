import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openRefereed } from '../../game/scenes';
import { useSnapshot } from '../app/phone';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { MapEditor } from './edit/MapEditor';
import { MapShelf } from './edit/MapShelf';
import { MapFight } from './MapFight';

/** `#/map`: the referee's map of the open encounter. */
export function MapScreen(): VNode {
  const [isEditing, setEditing] = useState(false);
  const refereed = openRefereed(useSnapshot());
  if (refereed?.fight.table.order !== 'hex' || refereed.encounter.stage === 'ended') {
    return (
      <Screen title="Map">
        <p class="card">A map needs an encounter of your own whose turn order is Hex phases.</p>
        <a class="button primary" href="#/fight">
          To the fight
        </a>
      </Screen>
    );
  }
  const { encounter } = refereed;
  const { map } = encounter;
  if (!map) {
    return (
      <Screen
        title="Choose a map"
        subtitle="Real miniatures need none"
        corner={<UndoButtons of={encounter.id} />}
      >
        <MapShelf encounterId={encounter.id} onChosen={(isBlank) => setEditing(isBlank)} />
      </Screen>
    );
  }
  if (isEditing || encounter.stage === 'preparing') {
    return <MapEditor {...refereed} map={map} onDone={() => setEditing(false)} />;
  }
  return <MapFight {...refereed} map={map} onEdit={() => setEditing(true)} />;
}
