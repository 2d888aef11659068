import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBlank } from '../../../rules/map/terrain';
import { result } from '../../app/notices';
import { go } from '../../app/route';
import { useSignal } from '../../app/signal';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { LatestResult } from '../../parts/Result';
import { Screen } from '../../parts/Screen';
import { UndoButtons } from '../../parts/UndoButtons';
import type { Editing } from './editing';
import { MapSettings } from './MapSettings';
import { Painter } from './Painter';
import { Placer } from './Placer';

const TOOLS = [
  { id: 'tokens', label: 'Tokens', View: Placer },
  { id: 'paint', label: 'Paint', View: Painter },
  { id: 'maps', label: 'Maps', View: MapSettings },
] as const;

export function MapEditor({ onDone, ...editing }: Editing & { onDone(): void }): VNode {
  const { encounter, map } = editing;
  const [toolId, setToolId] = useState(isBlank(map) ? 'paint' : 'tokens');
  const tool = TOOLS.find(({ id }) => id === toolId) ?? TOOLS[0];
  const hasResult = useSignal(result) !== undefined;
  const done = encounter.stage === 'preparing' ? () => go('fight') : onDone;
  return (
    <Screen
      title={map.name || 'Map'}
      subtitle={`${map.width} × ${map.height} hexes`}
      corner={
        <>
          <UndoButtons of={encounter.id} />
          <Button look="primary" onClick={done}>
            Done
          </Button>
        </>
      }
      dock={hasResult && <LatestResult />}
    >
      <Choices label="Edit" choices={TOOLS} value={tool.id} onChange={setToolId} />
      <tool.View {...editing} />
    </Screen>
  );
}
