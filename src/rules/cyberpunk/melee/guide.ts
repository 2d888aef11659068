import type { Topic } from '../../contracts/guide';
import { signed } from '../../core/numbers';
import { MOVE_IDS } from '../sheet/sheet';
import { STYLES, type Style } from '../sheet/styles';

function keyWords({ keys }: Style): string {
  return MOVE_IDS.flatMap((move, at) => (keys[at] ? `${move} ${signed(keys[at])}` : [])).join(', ');
}

export const MELEE_TOPICS: Topic[] = [
  {
    title: 'Hand to hand',
    paragraphs: [
      'Anyone may try any move. A grapple opens a throw (1d6 with bonuses, prone, stun save at −2), a hold (immobile) or a choke (1d6 a turn, past armour). To escape, beat the total that made the grip.',
      'A sweep knocks down: their next attack is −2, and yours on them +2. A declared dodge puts melee attackers at −2 and your own rolls at −3 for the turn.',
    ],
  },
  {
    title: 'Martial arts',
    paragraphs: ['A style adds its key bonus to the roll, and its level to damage.'],
    table: [
      ['Style, and IP multiplier', 'Key moves'],
      ...Object.values(STYLES).map((style) => [
        `${style.name} × ${style.multiplier}`,
        keyWords(style),
      ]),
    ],
  },
];
