import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { remembered } from '../../store/remembered';
import { openEncounter, readFight } from '../../store/scenes';
import { useLive } from '../app/useLive';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { MapEditor } from './edit/MapEditor';
import { MapShelf } from './edit/MapShelf';
import { MapFight } from './MapFight';

/** `#/map`: the referee's map of the open encounter. */
export function MapScreen(): VNode | null {
  const [isEditing, setEditing] = useState(false);
  const view = useLive(async (reader) => {
    const encounter = await openEncounter(reader);
    const ids = encounter?.seats.map(({ id }) => id) ?? [];
    const memories = await Promise.all(ids.map((id) => remembered(reader, id, 'attack')));
    return {
      refereed: encounter && { encounter, fight: await readFight(reader, encounter) },
      attacks: new Map(ids.map((id, index) => [id, memories[index]])),
    };
  });
  if (!view) return null;

  const { refereed, attacks } = view;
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
      <Screen title="Choose a map" subtitle="Real miniatures need none" corner={<UndoButtons />}>
        <MapShelf encounterId={encounter.id} onChosen={(isBlank) => setEditing(isBlank)} />
      </Screen>
    );
  }
  if (isEditing || encounter.stage === 'preparing') {
    return <MapEditor {...refereed} map={map} onDone={() => setEditing(false)} />;
  }
  return <MapFight {...refereed} map={map} attacks={attacks} onEdit={() => setEditing(true)} />;
}
