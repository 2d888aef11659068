import type { Table } from '../../../contracts/table';
import { DOWN, NEAREST, type Rounding, UP } from '../../../core/numbers';
import { chosen, type Option } from '../../../core/option';

export const ROUNDING: Option<'text' | 'examples'> = {
  id: 'rounding',
  label: 'Rounding',
  effect:
    'The text rounds AV and the margin bonus down. Its examples round AV to the nearest and the bonus up.',
  choices: [
    { id: 'text', label: 'As the text' },
    { id: 'examples', label: 'As the examples' },
  ],
};

export const FULL_DEFENCE: Option<'written' | 'dodge'> = {
  id: 'fullDefence',
  label: 'Full defence',
  effect: 'As written it is Reaction + d10, which is worse than staying alert from Dodge 6.',
  choices: [
    { id: 'written', label: 'As written' },
    { id: 'dodge', label: 'Add Dodge' },
  ],
};

export function armourRounding(table: Table): Rounding {
  return chosen(table, ROUNDING) === 'text' ? DOWN : NEAREST;
}

export function marginRounding(table: Table): Rounding {
  return chosen(table, ROUNDING) === 'text' ? DOWN : UP;
}
