import type { DamageGuide } from '../../guide';
import { oneAttack } from '../attack/calculator';
import { BASE_TOPICS } from '../guide';
import { quickDamage } from './quick-damage';

export const guide: DamageGuide = {
  source: '“Quick Damage Classes”, by Mark Chase',
  calculator: oneAttack(quickDamage),
  topics: [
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
        'Armour stops a quarter of its KD in DCs. Against stun, stun-only armour and SD (half of CON) count as well. What gets through is multiplied for the location.',
        'A lethal hit adds to both tracks. Every full 5 SDC from stun attacks rolls over into 1 HDC.',
        'After any damage, roll Resistance + the dice against 10 + the DCs taken. On a failure you are Dazed and lose your next action.',
      ],
    },
    {
      title: 'Bleeding and recovery',
      paragraphs: [
        'From Critical HDC you take 1 more each round. First aid stops it at 14, or at 22 once Terminal. A cinematic referee may allow resuscitation at 26.',
        'REC is a quarter of STR + CON. A Recover action, or a round unconscious, gives back REC in SDC. A day of care gives back REC in HDC.',
      ],
    },
    {
      title: 'Objects and Kills',
      paragraphs: [
        'An object has a quarter of its SDP in HDC, and is destroyed on reaching it.',
        'A Kill is 14 HDC to armour and machines. To a person, Kills do 13 + their number.',
      ],
    },
    ...BASE_TOPICS,
  ],
};
