import { asPlayed, type DamageGuide } from '../../../contracts/guide';
import { oneAttack } from '../../attack/calculator';
import { diceName } from '../../check';
import { baseTopics } from '../../guide';
import { DAZED, ROLLOVER } from './options';
import { quickDamage } from './quick';

function dazedRoll(roll: string): string {
  return `After any damage, roll ${roll} against 10 + the DCs taken. On a failure you are Dazed and lose your next action.`;
}

export const guide: DamageGuide = {
  source: '“Quick Damage Classes”, by Mark Chase',
  inALine: 'No damage dice: damage classes go straight onto two tracks.',
  calculator: oneAttack(quickDamage),
  topics: (table) => [
    {
      title: 'Damage categories',
      paragraphs: [
        'No damage dice are rolled. DCs add up on two tracks, SDC for stun and HDC for lethal harm. Each number below is the top of its category, to the nearest.',
        'Terminal SDC is unconscious. Above the Terminal HDC number is dead. Only HDC gives penalties.',
        '10 OP raises all five categories of one track by 1. 2 OP raises one, which must stay under the next.',
      ],
      table: [
        ['Category', 'BODY', 'HDC effect'],
        ['Light', '× 0.5', 'None'],
        ['Medium', '× 1', '−1'],
        ['Heavy', '× 1.5', '−2'],
        ['Critical', '× 2', '−4, bleeding'],
        ['Terminal', '× 2.5', '−6, dying'],
      ],
    },
    {
      title: 'Taking a hit',
      paragraphs: [
        'Armour stops a quarter of its KD in DCs. Against stun, stun-only armour and SD (half of CON) count as well.',
        asPlayed(table, ROLLOVER, {
          rollover:
            'A lethal hit adds to both tracks. Every full 5 SDC from stun attacks rolls over into 1 HDC.',
          none: 'A lethal hit adds to both tracks. At this table, stun never rolls over into HDC.',
        }),
        asPlayed(table, DAZED, {
          resistance: dazedRoll(`Resistance + ${diceName(table)}`),
          will: dazedRoll(`WILL + ${diceName(table)}`),
          off: 'At this table, nobody rolls against being Dazed.',
        }),
      ],
    },
    {
      title: 'Bleeding and recovery',
      paragraphs: [
        'From Critical HDC you take 1 more each round. First aid stops it at 14, or at 22 once Terminal. A cinematic referee may allow resuscitation at 26.',
        'REC is a quarter of STR + CON. A Recover action, or a round unconscious, gives back REC in SDC. A day of care gives back REC in HDC and all SDC, and stops bleeding. The dying must be stabilised first.',
      ],
    },
    {
      title: 'Objects and Kills',
      paragraphs: [
        'An object has a quarter of its SDP in HDC, and is destroyed on reaching it.',
        'A Kill is 14 HDC to armour and machines. To a person, Kills do 13 + their number.',
      ],
    },
    ...baseTopics(table),
  ],
};
