import type { Option } from '../../core/option';

export const STYLE: Option<'heroic' | 'gritty' | 'superheroic' | 'adrenaline'> = {
  id: 'style',
  label: 'Campaign style',
  effect: 'How far the hurt can push past the pain. The rolls and END costs are our stand-in.',
  choices: [
    { id: 'heroic', label: 'Heroic', note: 'roll, pay END' },
    { id: 'gritty', label: 'Gritty', note: 'no pushing' },
    { id: 'superheroic', label: 'Superheroic', note: 'just pay END' },
    { id: 'adrenaline', label: 'Adrenaline', note: 'felt afterwards' },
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
