import type { Guide } from '../../../contracts/guide';
import { furtherActionWords } from '../further-actions';

export const guide: Guide = {
  source: 'Friday Night Firefight, the combat rules of Cyberpunk 2020 (R. Talsorian Games)',
  topics: (table) => [
    {
      title: 'Plain order',
      paragraphs: [
        'Each turn, roll d10 + REF + Combat Sense + boosts. The highest goes first. Equal totals act at once, as they stood before either was hurt.',
        `You may take several actions in your go. ${furtherActionWords(table)}`,
        'Declare a snap shot before the roll to add 3 to it. Your first action, if it is an attack, is then at −3.',
      ],
    },
  ],
};
