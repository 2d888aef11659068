import type { Guide } from '../../../contracts/guide';
import { diceName } from '../../check';

export const guide: Guide = {
  source: 'Fuzion, by Hero Games and R. Talsorian Games',
  topics: (table) => [
    {
      title: 'Phases and rounds',
      paragraphs: [
        `A phase is 3 seconds, and four make a round. Each phase, everyone rolls REF + ${diceName(table)} and takes one action, highest first. We settle a tie by REF, and then by seat.`,
        'Dodging takes the action and adds 3 to your defence until your next one, or the phase’s end. Reloading and recovering each take an action too.',
      ],
    },
  ],
};
