import type { ComponentChildren, VNode } from 'preact';
import type { Sheet } from '../../rules/contracts/fighter';
import { Card } from '../parts/Card';
import { TextField } from '../parts/TextField';
import type { Edit } from './sheet-form';

interface Props<S extends Sheet> {
  sheet: S;
  edit: Edit<S>;
  children?: ComponentChildren;
}

export function Belongings<S extends Sheet>({ sheet, edit, children }: Props<S>): VNode {
  const field = (label: string, key: 'gear' | 'notes'): VNode => (
    <TextField
      label={label}
      value={sheet[key]}
      multiline
      onChange={(text) => edit(key, (old) => ({ ...old, [key]: text }))}
    />
  );
  return (
    <Card title="Belongings">
      {field('Gear', 'gear')}
      {children}
      {field('Notes', 'notes')}
    </Card>
  );
}
