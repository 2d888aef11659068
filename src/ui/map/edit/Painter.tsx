import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../rules/core/numbers';
import { COVER } from '../../../rules/cyberpunk/attack/cover';
import type { Hex } from '../../../rules/map/grid';
import {
  type Brush,
  CLEAR,
  COVERS,
  MAX_LEVEL,
  ROUGH,
  STAIRS,
  WALL,
} from '../../../rules/map/terrain';
import { run } from '../../app/run';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { Picker } from '../../parts/Picker';
import { HexSheet } from '../HexSheet';
import { piecesOf } from '../piece';
import { Readout } from '../Readout';
import { hexWords } from '../words';
import type { Editing } from './editing';

const TOOLS = [
  { id: 'clear', label: 'Clear' },
  { id: 'rough', label: 'Rough' },
  { id: 'wall', label: 'Wall' },
  { id: 'cover', label: 'Cover' },
  { id: 'stairs', label: 'Stairs' },
  { id: 'level', label: 'Level' },
  { id: 'pan', label: 'Pan' },
] as const;

type Tool = (typeof TOOLS)[number]['id'];

const COVER_NAMES = COVER.filter(([sp]) => sp > 0).map(([sp, example]) => `SP ${sp}, ${example}`);
const LEVEL_NAMES = range(0, MAX_LEVEL).map(String);

export function Painter({ encounter, fight, map }: Editing): VNode {
  const [cursor, setCursor] = useState<Hex>();
  const [tool, setTool] = useState<Tool>('wall');
  const [cover, setCover] = useState(1);
  const [level, setLevel] = useState(1);
  const brushes: Record<Tool, Brush | undefined> = {
    clear: { terrain: CLEAR },
    rough: { terrain: ROUGH },
    wall: { terrain: WALL },
    cover: { terrain: COVERS[cover] ?? CLEAR },
    stairs: { terrain: STAIRS },
    level: { level },
    pan: undefined,
  };
  const brush = brushes[tool];
  const stroke =
    brush &&
    ((hexes: Hex[]): unknown => run({ type: 'paint', encounterId: encounter.id, hexes, brush }));
  const pick = (hex: Hex): void => {
    setCursor(hex);
    stroke?.([hex]);
  };

  const reading = {
    title: cursor === undefined ? 'Tap or drag to paint' : hexWords(map, cursor),
    facts: 'Two fingers pan and zoom.',
    buttons: stroke && cursor !== undefined && (
      <Button onClick={() => pick(cursor)}>Paint here</Button>
    ),
  };
  return (
    <>
      <HexSheet
        map={map}
        pieces={piecesOf({ encounter, fight })}
        cursor={cursor}
        onCursor={setCursor}
        onPick={pick}
        onStroke={stroke}
      />
      <Readout readings={[reading]} />
      {tool === 'cover' && (
        <Picker label="Cover SP" names={COVER_NAMES} index={cover} onPick={setCover} />
      )}
      {tool === 'level' && (
        <Picker label="Height in levels" names={LEVEL_NAMES} index={level} onPick={setLevel} />
      )}
      <div class="map-brushes">
        <Choices label="Brush" choices={TOOLS} value={tool} onChange={setTool} />
      </div>
    </>
  );
}
