import type { VNode } from 'preact';
import type { Table } from '../../../rules/contracts/table';
import { readDamage } from '../../../rules/core/damage-notation';
import type { CyberpunkFighter } from '../../../rules/cyberpunk/scene';
import { LOADS, type Load, loadOf, loadsAt } from '../../../rules/cyberpunk/sheet/loads';
import { LIMITS, type Spare, type Weapon } from '../../../rules/cyberpunk/sheet/sheet';
import { slugDamageOf } from '../../../rules/cyberpunk/sheet/shotguns';
import { loadsCarried, sparesLeft } from '../../../rules/cyberpunk/sheet/spares';
import { NumberField } from '../../parts/NumberField';
import { Picker } from '../../parts/Picker';
import { TextField } from '../../parts/TextField';
import type { SetRow } from '../RowList';

interface Props {
  weapon: Weapon;
  set: SetRow<Weapon>;
  table: Table;
  actor: CyberpunkFighter;
}

/** A gun's usual ammunition, or another weapon's edge. */
export function LoadField({ weapon, set, table }: Props): VNode {
  const isGun = weapon.kind === 'gun';
  const own = loadOf(table, weapon.load);
  const loads = isGun ? ammunitionAt(table, own) : bladesFirst(table);
  const nameOf = (load: Load): string => (load === LOADS.standard && !isGun ? 'None' : load.name);
  const isUnknown = weapon.load !== undefined && weapon.load !== own.id;
  return (
    <>
      <Picker
        label={isGun ? 'Ammunition' : 'Edge or warhead'}
        names={loads.map(nameOf)}
        index={loads.findIndex(({ id }) => id === own.id)}
        inline
        onPick={(index) => set({ load: loads[index]?.id })}
      />
      {isUnknown && (
        <p class="note">This table does not have its load, so it counts as standard.</p>
      )}
    </>
  );
}

export function SpareFields({ weapon, set, table, actor }: Props): VNode {
  const { spares = [] } = weapon;
  const left = sparesLeft(actor, weapon).map(
    ({ load, count }) => `${count} ${loadOf(table, load).name}`,
  );
  const others = ammunitionAt(table).filter(({ id }) => !spares.some(({ load }) => load === id));
  const setSpares = (next: Spare[]): void => set({ spares: next.length > 0 ? next : undefined });
  const add = (load: Load | undefined): void => {
    if (load) setSpares([...spares, { load: load.id, count: 1 }]);
  };
  const recount = (index: number, spare: Spare): void =>
    setSpares(spare.count > 0 ? spares.with(index, spare) : spares.toSpliced(index, 1));
  return (
    <>
      {spares.map(({ load, count }, index) => (
        <NumberField
          key={load}
          label={`Spares: ${loadOf(table, load).name}`}
          value={count}
          {...LIMITS.spares}
          onChange={(next) => recount(index, { load, count: next })}
        />
      ))}
      {spares.length > 0 && actor.condition.spares?.[weapon.id] && (
        <p class="note">Left until restocked: {left.join(', ') || 'none'}.</p>
      )}
      <Picker
        key={spares.length}
        label="Spare magazines"
        names={[
          spares.length > 0 ? 'Add a kind…' : 'Not counted',
          ...others.map(({ name }) => name),
        ]}
        index={0}
        inline
        onPick={(index) => add(others[index - 1])}
      />
    </>
  );
}

/** Only for a gun that has slugs, in it or to spare. */
export function SlugField({ weapon, set }: Props): VNode | null {
  if (!loadsCarried(weapon).includes(LOADS.slug.id)) return null;
  const reading = readDamage(slugDamageOf(weapon));
  return (
    <TextField
      label="Slug damage"
      value={weapon.slugDamage ?? ''}
      example={slugDamageOf({ ...weapon, slugDamage: undefined })}
      fault={reading.ok || !weapon.slugDamage ? undefined : reading.reason}
      onChange={(text) => set({ slugDamage: text || undefined })}
    />
  );
}

function ammunitionAt(table: Table, inUse?: Load): Load[] {
  return loadsAt(table).filter((load) => !load.isBlade || load === inUse);
}

function bladesFirst(table: Table): Load[] {
  const first: Load[] = [LOADS.standard, LOADS.edged, LOADS.mono];
  return [...first, ...loadsAt(table).filter((load) => !first.includes(load))];
}
