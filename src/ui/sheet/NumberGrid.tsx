import type { ComponentChildren, VNode } from 'preact';
import type { Limits } from '../../rules/core/schema';
import { NumberField } from '../parts/NumberField';
import type { Edit } from './sheet-form';

interface Props<Name extends string> {
  names: readonly Name[];
  values: Record<Name, number>;
  limits: Limits;
  edit: Edit<Record<Name, number>>;
  labelOf?: (name: Name) => string;
  /** Further fields in the same grid. */
  children?: ComponentChildren;
}

/** A field for each of a set of like numbers. */
export function NumberGrid<Name extends string>(props: Props<Name>): VNode {
  const { names, values, limits, edit, labelOf = (name) => name } = props;
  return (
    <div class="tiles">
      {names.map((name) => (
        <NumberField
          key={name}
          label={labelOf(name)}
          value={values[name]}
          {...limits}
          tile
          onChange={(value) => edit(labelOf(name), (stored) => ({ ...stored, [name]: value }))}
        />
      ))}
      {props.children}
    </div>
  );
}
