import type { Option } from '../../../core/option';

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
