import type { Guide } from '../../../contracts/guide';

export const guide: Guide = {
  source: '“FNFF the Third”',
  topics: () => [
    {
      title: 'Segments',
      paragraphs: [
        'A turn of 3 seconds is counted down in 30 segments. Each turn, roll d10 + Reaction + Combat Sense + boosts, less wounds.',
        'You act when the count meets your total. Each action takes IM off it, and at 0 or less you are done for the turn.',
        'In a shared segment the lowest Reaction declares first and the highest acts first. With equal Reaction both act at once, as they stood before either was hurt.',
      ],
    },
    {
      title: 'Holding and long actions',
      paragraphs: [
        'To hold, name what you wait for and take IM off your total. You act when it happens, or when the count meets the new total; your total is then that segment less IM. A hold ends with the turn.',
        'A long action lasts as many segments as the referee says, unless it is cut short. You start no other meanwhile.',
      ],
    },
  ],
};
