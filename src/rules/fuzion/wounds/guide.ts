import type { DamageGuide } from '../../guide';
import { oneAttack } from '../attack/calculator';
import { BASE_TOPICS, standInTable } from '../guide';
import { LEVEL_CHART, WOUND_CHART } from './charts';
import { descriptive } from './descriptive';

export const guide: DamageGuide = {
  source: '“Descriptive Wounding”, from a fan-written plug-in for Fuzion',
  calculator: oneAttack(descriptive),
  topics: [
    {
      title: 'Damage',
      paragraphs: [
        'Roll DC d6 and take off KD or, for stun, SD (CON × 2). Multiply for the location. Hits lost cost as much Stun. Both start at BODY × 5; at 0 Hits you are dying, and at 0 Stun unconscious.',
        'Our stand-in for the margin multiplier, if the table plays it: damage is DC × (1 + half the margin, rounded down), at most DC × 6.',
        'REC is STR + CON. Recovering restores REC points of both Stun and END, and a day of care REC in Hits. Wounds close when all Hits are back.',
      ],
    },
    {
      title: 'Wounds (our stand-in chart)',
      paragraphs: ['The Hits of one blow name its wound. Only the worst wound’s penalty counts.'],
      table: standInTable(WOUND_CHART),
    },
    {
      title: 'Health and fatigue (our stand-in chart)',
      paragraphs: [
        'Health goes by the Stun left and fatigue by the END left, from CON × 10. Both penalties add to the wound’s.',
      ],
      table: standInTable(LEVEL_CHART),
    },
    {
      title: 'Pushing past the pain (our stand-in)',
      paragraphs: [
        'Roll 2 × WILL + the dice. A success holds the effect off until the round ends, and costs END.',
        'That is the heroic style. A gritty table allows no pushing. A superheroic one needs no roll against penalties. With adrenaline, a fight’s penalties are not felt until it ends.',
      ],
      table: [
        ['Against', 'Difficulty', 'END'],
        ['A penalty', '14 + twice its size', 'its size'],
        ['Unconsciousness', '22', '6'],
        ['Death', '26', '10'],
      ],
    },
    ...BASE_TOPICS,
  ],
};
