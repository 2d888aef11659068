import type { ComponentType, VNode } from 'preact';
import type { Scene } from '../../rules/contracts/scene';
import { listed } from '../../rules/core/shapes';
import type { Term } from '../../rules/core/workings';
import { type Row, RowList, type Rows } from './RowList';
import { StarterChips } from './StarterChips';

interface Props<Weapon extends Row> extends Omit<Rows<Weapon>, 'summary'> {
  scene: Scene;
  skillOf: (weapon: Weapon) => Term;
  starters: Weapon[];
  Armoury: ComponentType<{ onWeapon: (weapon: Weapon) => void }>;
  /** For a ready-made weapon, which brings its skill to the sheet. */
  onAdd: (weapon: Weapon) => void;
}

/** Either family's weapons, as the table's rules describe them. */
export function WeaponCard<Weapon extends Row>(props: Props<Weapon>): VNode {
  const { scene, skillOf, starters, Armoury, onAdd, ...list } = props;
  const inHand = scene.damage.weapons(scene);
  const summary = (weapon: Weapon): string => {
    const { label, value } = skillOf(weapon);
    return listed(inHand.find(({ id }) => id === weapon.id)?.summary, `${label} ${value}`);
  };
  return (
    <RowList {...list} title="Weapons" noun="weapon" summary={summary}>
      <StarterChips
        label="Ready-made weapons"
        starters={starters}
        rows={list.rows}
        onPick={onAdd}
      />
      <Armoury onWeapon={onAdd} />
    </RowList>
  );
}
