import type { DamageGuide } from '../../../contracts/guide';
import type { ChartRow } from '../../../core/chart';
import { isStandIn, penaltyIn, rowsOf } from '../../../core/chart-rows';
import { numeral } from '../../../core/numbers';
import { oneAttack } from '../../attack/calculator';
import { baseTopics, CARE, chartTitle } from '../../guide';
import { DAMAGE_CHART, hitRows } from './chart';
import { tranzfuzion } from './tranzfuzion';

/** Seven columns do not fit a phone, so the reference folds them into four. */
function folded(rows: ChartRow[]): string[][] {
  return [...hitRows(rows)].map(([from, name]) => {
    const row = rows.find((own) => own.from === from) ?? {};
    const penalty = penaltyIn(row);
    const critical = [
      penalty && numeral(-penalty),
      row.bleeding && `bleed ${row.bleeding}`,
      row.fatal && 'fatal',
    ];
    return [name, `${row.hits}`, `${row.threshold ?? ''}`, critical.filter(Boolean).join(', ')];
  });
}

export const guide: DamageGuide = {
  source: '“TranzFuzion”, a fan-written firearms plug-in for Fuzion',
  inALine: 'Firearms are settled by one open-ended percentile roll.',
  calculator: oneAttack(tranzfuzion),
  topics: (table) => [
    {
      title: 'AV, DV and the roll',
      paragraphs: [
        'AV is 10 × the weapon skill, + its stat, + 10 × accuracy and every modifier. DV is 10 × Evade, + its stat, + 10 × any modifiers, + the torso’s KD. Armour does nothing else against a bullet.',
        'Roll d100, where 00 is 100. On 95 or more add one more roll; on 5 or less take one away. Add AV, take off DV, and look the result up.',
      ],
    },
    {
      title: chartTitle(table, DAMAGE_CHART),
      paragraphs: [
        ...(isStandIn(table, DAMAGE_CHART)
          ? ['The text’s own chart is lost. A table that has it can enter it in place of this one.']
          : []),
        'A result under the first row misses. A weapon does at most the Hits on the row of its DC, but keeps the penalty and bleeding of the row that was rolled. Each Hit also costs 1 Stun, with no SD.',
        'The worst penalty counts. Bleeding adds up, and costs that many Hits each round until first aid at 14. At 0 Hits you are dying, and at 0 Stun unconscious.',
      ],
      table: [['Result', 'Hits', 'DC cap', 'Critical'], ...folded(rowsOf(table, DAMAGE_CHART))],
    },
    {
      title: 'Limits',
      paragraphs: [
        'These rules are for firearms against people. They assume no stat over 8, and no more than 16 in stat and skill. DC over 9 counts as 9. A target with BODY over 8 is never killed outright.',
        'An object takes 5 Hits for each DC. Any attack but a firearm’s rolls a d6 for each DC, against KD or, for stun, SD.',
        'Hits and Stun are BODY × 5, SD is CON × 2, and REC is STR + CON. A Recover action gives back REC in Stun.',
        CARE,
      ],
    },
    ...baseTopics(table),
  ],
};
