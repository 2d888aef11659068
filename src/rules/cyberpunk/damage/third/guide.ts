import { asPlayed, type DamageGuide } from '../../../contracts/guide';
import { signed } from '../../../core/numbers';
import { BAND_IDS } from '../../attack/range';
import { downtimeTopics } from '../../downtime/guide';
import { BASE_TOPICS, REACH } from '../../guide';
import { calculator } from './calculator';
import { FULL_DEFENCE, ROUNDING } from './options';
import { BANDS } from './penetration';

export const guide: DamageGuide = {
  source: '“FNFF the Third”, a fan-written revision of Cyberpunk 2020 combat',
  inALine: 'Ten boxes, PF against AV, and a turn counted down in 30 segments.',
  calculator,
  topics: (table) => [
    {
      title: 'Reaction and IM',
      paragraphs: [
        'Reaction is the average of REF, INT and COOL, rounded down, after boosts and armour EV. IM is what Reaction falls short of 15, and never under 1.',
        'Diving for cover is d10 + Reaction + Athletics. Noticing things in a fight is d10 + Reaction + Awareness.',
      ],
    },
    {
      title: 'Hitting',
      paragraphs: [
        'Add REF, skill, modifiers and the range modifier to a d10. Reaching the difficulty is a hit.',
        'An unaware target is at Reaction + Combat Sense, and an alert one at Reaction + Dodge.',
        asPlayed(table, FULL_DEFENCE, {
          written:
            'Full defence is Reaction + d10. It costs an action and lasts until the next one, or the turn’s end.',
          dodge:
            'Full defence is Reaction + Dodge + d10. It costs an action and lasts until the next one, or the turn’s end.',
        }),
      ],
      table: [
        ['Range', 'Up to', 'To hit', 'PF'],
        ...BAND_IDS.map((id) => [
          BANDS[id].name,
          REACH[id],
          signed(BANDS[id].toHit),
          `× ${BANDS[id].pfFactor}`,
        ]),
      ],
    },
    {
      title: 'PF and AV',
      paragraphs: [
        'A weapon’s PF is a fifth of its average damage, to the nearest. D10s multiply it by 1.5, and armour piercing by 1.5, 1.75 or 2.',
        'A burst adds half the weapon’s PF.',
        asPlayed(table, ROUNDING, {
          text: 'Every full 5 points of margin add 1 to the PF. A layer’s AV is a fifth of its SP, rounded down.',
          examples:
            'Every 5 points of margin, or part of 5, add 1 to the PF. A layer’s AV is a fifth of its SP, to the nearest.',
        }),
        'For several layers, and cover, add the squares of their AVs and take the root, rounded down.',
      ],
    },
    {
      title: 'Wounds',
      paragraphs: [
        'Take the location’s AV from the PF. Below 0, the armour holds. Otherwise add a d6 and take off BTM: that is the boxes. Each point of Luck then removes one.',
        'Each marked box is −1 on attacks, skill rolls, saves, initiative and the die of a full defence. After a wound, roll a d10 at or under BODY less the boxes, or be stunned until a save in a later turn.',
        'Ten boxes is dead. A Trauma Team takes −1 to revive you for each point past ten.',
      ],
    },
    {
      title: 'Our stand-ins',
      paragraphs: [
        'The text leaves out full auto. Here every 10 rounds give +1 at Short or nearer and −1 beyond, and each point of margin is a hit with its own location and d6. Luck and the save come once.',
        'It also leaves out melee. Here range plays no part, and the melee bonus is added to the average damage before it becomes a PF.',
        'A shotgun’s PF comes from its first damage, with no pattern. Ammunition that cuts all SP to a half, a third or a quarter is armour piercing, and a monoblade counts as a third. Any other load counts as standard.',
      ],
    },
    ...BASE_TOPICS,
    ...downtimeTopics(
      'The text gives no healing. Our stand-in is the rulebook’s, with a box as 4 points. One who is revived has 9 boxes, and is stunned.',
    ),
  ],
};
