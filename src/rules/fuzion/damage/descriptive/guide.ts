import { asPlayed, type DamageGuide, type Topic } from '../../../contracts/guide';
import type { Table } from '../../../contracts/table';
import { chosen } from '../../../core/option';
import { oneAttack } from '../../attack/calculator';
import { diceName } from '../../check';
import { baseTopics, CARE, chartTable, chartTitle } from '../../guide';
import { MULTIPLIER } from '../../options';
import { LEVEL_CHART, WOUND_CHART } from './charts';
import { descriptive } from './descriptive';
import { STYLE } from './options';

export const guide: DamageGuide = {
  source: '“Descriptive Wounding”, from a fan-written plug-in for Fuzion',
  inALine: 'Each blow is a named wound, which heroes can push past.',
  calculator: oneAttack(descriptive),
  topics: (table) => [
    {
      title: 'Damage',
      paragraphs: [
        asPlayed(table, MULTIPLIER, {
          rolled: 'Damage is a d6 for each DC.',
          margin:
            'Damage is DC × (1 + half the margin, rounded down), at most DC × 6. This is our stand-in for the margin multiplier.',
        }),
        'Take off KD or, for stun, SD (CON × 2). Hits lost cost as much Stun. Both start at BODY × 5; at 0 Hits you are dying, and at 0 Stun unconscious.',
        'REC is STR + CON. Recovering restores REC points of both Stun and END. Wounds close when all Hits are back.',
        CARE,
      ],
    },
    {
      title: chartTitle(table, WOUND_CHART),
      paragraphs: ['The Hits of one blow name its wound. Only the worst wound’s penalty counts.'],
      table: chartTable(table, WOUND_CHART),
    },
    {
      title: chartTitle(table, LEVEL_CHART),
      paragraphs: [
        'Health goes by the Stun left and fatigue by the END left, from CON × 10. Both penalties add to the wound’s.',
      ],
      table: chartTable(table, LEVEL_CHART),
    },
    pushing(table),
    ...baseTopics(table),
  ],
};

const STYLES = {
  heroic: 'This table is heroic: every push takes the roll.',
  superheroic: 'This table is superheroic: against a penalty there is no roll, only the END.',
  adrenaline: 'This table plays adrenaline: a fight’s penalties are not felt until it ends.',
};

function pushing(table: Table): Topic {
  const style = chosen(table, STYLE);
  if (style === 'gritty') {
    return {
      title: 'Pushing past the pain',
      paragraphs: ['This table is gritty, and allows none.'],
    };
  }
  return {
    title: 'Pushing past the pain (our stand-in)',
    paragraphs: [
      `Roll 2 × WILL + ${diceName(table)}. A success holds the effect off until the round or the fight ends, and costs END.`,
      STYLES[style],
    ],
    table: [
      ['Against', 'Difficulty', 'END'],
      ['A penalty', style === 'superheroic' ? 'No roll' : '14 + twice its size', 'its size'],
      ['Unconsciousness', '22', '6'],
      ['Death', '26', '10'],
    ],
  };
}
