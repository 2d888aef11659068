import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE } from '../../../rules/map/battlefield';
import type { Grid } from '../../../rules/map/grid';
import { run } from '../../app/run';
import { useEdits } from '../../app/useEdits';
import { Button } from '../../parts/Button';
import { Card } from '../../parts/Card';
import { ConfirmButton } from '../../parts/ConfirmButton';
import { NumberField } from '../../parts/NumberField';
import { TextField } from '../../parts/TextField';
import type { Editing } from './editing';
import { MapShelf } from './MapShelf';

export function MapSettings({ encounter, map }: Editing): VNode {
  const encounterId = encounter.id;
  const [edited, edit] = useEdits(encounter, { kind: 'encounters' });
  const rename = (name: string): void =>
    edit('Renamed the map', (old) => ({ ...old, map: old.map && { ...old.map, name } }));
  return (
    <>
      <Card title="This map">
        <TextField label="Map name" value={edited.map?.name ?? ''} onChange={rename} />
        <div class="buttons">
          <Button onClick={() => run({ type: 'saveMap', encounterId })}>Save map</Button>
          <Button onClick={() => run({ type: 'putMapAway', encounterId })}>Put away</Button>
        </div>
        <Resizer
          key={`${map.width} ${map.height}`}
          from={map}
          onResize={(size) => run({ type: 'resizeMap', encounterId, size })}
        />
      </Card>
      <MapShelf encounterId={encounterId} />
    </>
  );
}

/** It waits for a tap, since typing 40 passes through 4, which would cut the map down. */
function Resizer({ from, onResize }: { from: Grid; onResize(size: Grid): void }): VNode {
  const [width, setWidth] = useState(from.width);
  const [height, setHeight] = useState(from.height);
  return (
    <>
      <NumberField label="Width" value={width} min={1} max={MAX_SIDE} onChange={setWidth} />
      <NumberField label="Height" value={height} min={1} max={MAX_SIDE} onChange={setHeight} />
      <ConfirmButton
        disabled={width === from.width && height === from.height}
        onClick={() => onResize({ width, height })}
      >
        Resize to {width} × {height}
      </ConfirmButton>
    </>
  );
}
