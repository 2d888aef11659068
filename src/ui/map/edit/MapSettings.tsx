import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE } from '../../../rules/cyberpunk/hex/battlefield';
import type { Grid } from '../../../rules/cyberpunk/hex/grid';
import { putMapAway, renameMap, resizeMap, saveMap } from '../../../store/maps';
import { run } from '../../app/run';
import { Button } from '../../parts/Button';
import { Card } from '../../parts/Card';
import { ConfirmButton } from '../../parts/ConfirmButton';
import { NumberField } from '../../parts/NumberField';
import { TextField } from '../../parts/TextField';
import type { Editing } from './editing';
import { MapShelf } from './MapShelf';

export function MapSettings({ encounter: { id }, map }: Editing): VNode {
  return (
    <>
      <Card title="This map">
        <TextField
          label="Map name"
          value={map.name}
          onChange={(name) => run(renameMap(id, name))}
        />
        <div class="buttons">
          <Button onClick={() => run(saveMap(id))}>Save map</Button>
          <Button onClick={() => run(putMapAway(id))}>Put away</Button>
        </div>
        <Resizer
          key={`${map.width} ${map.height}`}
          from={map}
          onResize={(size) => run(resizeMap(id, size))}
        />
      </Card>
      <MapShelf encounterId={id} />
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
