import type { Table } from '../contracts/table';
import { chosen, type Option } from '../core/option';

export const DICE: Option<'3d6' | 'd10'> = {
  id: 'dice',
  label: 'Dice',
  effect:
    'What is rolled for attacks, skills and initiative. A defence adds 10 with 3d6, 5 with d10.',
  choices: [
    { id: '3d6', label: '3d6' },
    { id: 'd10', label: 'd10' },
  ],
};

export const HIT_LOCATIONS: Option<'locations' | 'none'> = {
  id: 'locations',
  label: 'Hit locations',
  effect: 'Without locations, every hit meets the torso’s armour and is not multiplied.',
  choices: [
    { id: 'locations', label: 'Locations' },
    { id: 'none', label: 'None' },
  ],
};

export const POWER_POOL: Option<'5' | '10'> = {
  id: 'powerPool',
  label: 'A channeller’s Pool',
  effect: 'Only for sheets with channelling on. The text is unsure of the factor.',
  choices: [
    { id: '5', label: 'Draw × 5' },
    { id: '10', label: 'Draw × 10' },
  ],
};

export const MULTIPLIER: Option<'rolled' | 'margin'> = {
  id: 'multiplier',
  label: 'Damage',
  effect: 'The margin multiplier is our stand-in: DC × (1 + half the margin), at most DC × 6.',
  choices: [
    { id: 'rolled', label: 'Roll damage' },
    { id: 'margin', label: 'Margin multiplier' },
  ],
};

/** A table keeps its options when it switches damage rules, but only descriptive wounds has this. */
export function playsMultiplier(table: Table): boolean {
  return table.damage === 'descriptive' && chosen(table, MULTIPLIER) === 'margin';
}
