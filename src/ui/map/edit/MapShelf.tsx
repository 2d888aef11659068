import type { VNode } from 'preact';
import type { Battlefield } from '../../../rules/map/battlefield';
import { READY_MAPS } from '../../../rules/map/ready-maps';
import { blankMap } from '../../../rules/map/terrain';
import { useSnapshot } from '../../app/phone';
import { run } from '../../app/run';
import { SignButton } from '../../parts/Button';
import { Card } from '../../parts/Card';

const BLANK = blankMap('Blank map', { width: 16, height: 16 });

interface MapShelfProps {
  encounterId: string;
  onChosen?(isBlank: boolean): void;
}

/** The maps to choose from: saved, ready-made and blank. */
export function MapShelf({ encounterId, onChosen }: MapShelfProps): VNode {
  const saved = [...useSnapshot().maps.values()];
  const item = (map: Battlefield): VNode => (
    <button
      type="button"
      class="item"
      onClick={() => run({ type: 'chooseMap', encounterId, map }, () => onChosen?.(map === BLANK))}
    >
      <b>{map.name}</b>{' '}
      <span class="note">
        {map.width} × {map.height} hexes
      </span>
    </button>
  );
  return (
    <>
      {saved.length > 0 && (
        <Card title="Saved maps">
          <ul class="list">
            {saved
              .toSorted((a, b) => a.map.name.localeCompare(b.map.name))
              .map(({ id, map }) => (
                <li key={id}>
                  {item(map)}
                  <SignButton
                    sign="×"
                    name={`Delete ${map.name}`}
                    onClick={() => run({ type: 'deleteMap', encounterId, id })}
                  />
                </li>
              ))}
          </ul>
        </Card>
      )}
      <Card title="Ready-made maps">
        <ul class="list">
          {[...READY_MAPS, BLANK].map((map) => (
            <li key={map.name}>{item(map)}</li>
          ))}
        </ul>
      </Card>
    </>
  );
}
