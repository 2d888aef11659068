import type { VNode } from 'preact';
import { range } from '../../rules/core/numbers';
import type { Battlefield } from '../../rules/map/battlefield';
import { columnName, columnOf, type Hex, hexAt, hexName, rowOf } from '../../rules/map/grid';
import { Picker } from '../parts/Picker';
import { type Piece, placed } from './piece';

interface FinderProps {
  map: Battlefield;
  pieces: Piece[];
  hex: Hex;
  onFind(hex: Hex): void;
}

/** Reaches any token or hex with no sight of the map and no arrow keys. */
export function Finder({ map, pieces, hex, onFind }: FinderProps): VNode {
  const [column, row] = [columnOf(map, hex), rowOf(map, hex)];
  const tokens = placed(map, pieces);
  return (
    <div class="map-finder">
      <Picker
        label="Token"
        names={['–', ...tokens.map((token) => `${token.name}, ${hexName(map, token.hex)}`)]}
        index={tokens.findIndex((token) => token.hex === hex) + 1}
        onPick={(index) => onFind(tokens[index - 1]?.hex ?? hex)}
      />
      <Picker
        label="Column"
        names={range(0, map.width - 1).map(columnName)}
        index={column}
        onPick={(picked) => onFind(hexAt(map, picked, row) ?? hex)}
      />
      <Picker
        label="Row"
        names={range(1, map.height).map(String)}
        index={row}
        onPick={(picked) => onFind(hexAt(map, column, picked) ?? hex)}
      />
    </div>
  );
}
