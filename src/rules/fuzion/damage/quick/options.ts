import type { Option } from '../../../core/option';

export const ROLLOVER: Option<'rollover' | 'none'> = {
  id: 'rollover',
  label: 'Stun rollover',
  effect: 'Every full 5 SDC taken from stun attacks also does 1 HDC.',
  choices: [
    { id: 'rollover', label: 'Rollover' },
    { id: 'none', label: 'None' },
  ],
};

export const DAZED: Option<'resistance' | 'will' | 'off'> = {
  id: 'dazed',
  label: 'Dazed roll',
  effect: 'What is rolled to keep the next action after a hit. Resistance hardly ever fails.',
  choices: [
    { id: 'resistance', label: 'Resistance' },
    { id: 'will', label: 'WILL' },
    { id: 'off', label: 'Off' },
  ],
};
