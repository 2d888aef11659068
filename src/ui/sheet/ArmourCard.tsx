import type { ComponentType, VNode } from 'preact';
import type { Scene } from '../../rules/contracts/scene';
import { Figures } from '../parts/Figures';
import { Switch } from '../parts/Switch';
import { type Row, RowList, type Rows } from './RowList';
import { StarterChips } from './StarterChips';

interface Piece extends Row {
  worn: boolean;
}

interface Props<P extends Piece> extends Rows<P> {
  scene: Scene;
  note: string;
  starters: P[];
  Armoury: ComponentType<{ onArmour: (piece: P) => void }>;
}

/** Either family's armour, with what it adds up to under the table's rules. */
export function ArmourCard<P extends Piece>(props: Props<P>): VNode {
  const { scene, starters, Armoury, ...list } = props;
  const add = (piece: P): void => list.edit(`${piece.name}: added`, (stored) => [...stored, piece]);
  const totals = scene.damage.panels(scene).find((panel) => panel.isArmour);
  const isBare = list.rows.length === 0;
  return (
    <RowList
      {...list}
      title="Armour"
      noun="armour"
      beside={(piece, set) => (
        <Switch label="Worn" on={piece.worn} onChange={(worn) => set({ worn } as Partial<P>)} />
      )}
      totals={
        totals?.figures &&
        !isBare && (
          <>
            <p class="note">{totals.note}</p>
            <Figures figures={totals.figures} />
          </>
        )
      }
    >
      <StarterChips label="Ready-made armour" starters={starters} rows={list.rows} onPick={add} />
      <Armoury onArmour={add} />
    </RowList>
  );
}
