import type { Table } from '../../../contracts/table';
import { chosen, type Option } from '../../../core/option';

export const STAGED_PENETRATION: Option<'off' | 'on'> = {
  id: 'stagedPenetration',
  label: 'Staged penetration',
  effect: 'Each hit that gets through takes 1 SP off the armour at that location.',
  choices: [
    { id: 'off', label: 'Off' },
    { id: 'on', label: 'On' },
  ],
};

export function isStaged(table: Table): boolean {
  return chosen(table, STAGED_PENETRATION) === 'on';
}
