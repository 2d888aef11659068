import { asPlayed, type DamageGuide } from '../../../contracts/guide';
import { numeral, signed } from '../../../core/numbers';
import { BAND_IDS, CLASSIC_BANDS, TO_HIT } from '../../attack/range';
import { downtimeTopics } from '../../downtime/guide';
import { BASE_TOPICS, REACH } from '../../guide';
import { calculator } from './calculator';
import { LAYER_BONUSES } from './layers';
import { loadTopics } from './load-guide';
import { STAGED_PENETRATION } from './options';
import { BOXES_PER_STATE, MORTAL, STATES } from './wounds';

const stateRows = STATES.map((name, state) => [
  name,
  `${state * BOXES_PER_STATE + 1}–${(state + 1) * BOXES_PER_STATE}`,
  numeral(-state),
  state >= MORTAL ? numeral(MORTAL - state) : '–',
]);

export const guide: DamageGuide = {
  source: 'Friday Night Firefight, the combat rules of Cyberpunk 2020 (R. Talsorian Games)',
  inALine: 'The standard rules: damage dice against SP, and the 40-box track.',
  calculator,
  topics: (table) => [
    {
      title: 'Hitting',
      paragraphs: [
        'Add REF, skill and modifiers to a d10, and reach the number for the range. At point blank the damage dice do their most.',
        'In melee both sides roll REF + skill + d10, and a tie goes to the defender. The attacker’s melee bonus adds to the damage.',
      ],
      table: [
        ['Range', 'Up to', 'To hit'],
        ...BAND_IDS.map((id) => [CLASSIC_BANDS[id], REACH[id], `${TO_HIT[id]}`]),
      ],
    },
    {
      title: 'Automatic fire',
      paragraphs: [
        'A burst that hits lands 1d6/2 rounds, rounded up.',
        'On full auto every 10 rounds give +1 at Close or nearer and −1 beyond. Each point of margin is a hit: at least one, and at most the rounds fired. Rounds may be split evenly between targets, with a roll for each.',
        'Suppressive fire needs no roll. Everyone in the zone rolls REF + Athletics + d10 against the rounds ÷ its width in metres (at least 2), or takes 1d6 hits.',
      ],
    },
    {
      title: 'Layers of armour',
      paragraphs: [
        'Join layers in pairs from the inside out: the larger SP, plus a bonus for how close the two are.',
        'A second layer worn on one location adds 1 EV, and a third 2 more. Skinweave adds none. Only one layer may be hard.',
      ],
      table: [
        ['Difference, up to', 'Bonus'],
        ...LAYER_BONUSES.map(([upTo, bonus]) => [`${upTo}`, signed(bonus)]),
        ['More', '0'],
      ],
    },
    {
      title: 'Damage',
      paragraphs: [
        'Take the location’s SP from the dice. Double what is left for the head, and take off BTM. Anything that got through does at least 1.',
        'More than 8 in one hit kills in the head. In a limb it takes the limb, and calls for a death save at once.',
        asPlayed(table, STAGED_PENETRATION, {
          off: 'Armour keeps its SP, however often it is hit.',
          on: 'With staged penetration, each hit that gets through takes 1 SP off every layer there.',
        }),
      ],
    },
    ...loadTopics(table),
    {
      title: 'Wounds and saves',
      paragraphs: [
        'Serious is −2 REF. Critical halves REF, INT and COOL, and Mortal cuts them to a third, rounded up. Only the present state counts.',
        'After an attack that wounds, roll a d10 at or under BODY and the stun modifier, or be out until a save in a later turn.',
        'While Mortal, make a death save the same way each turn. It stops when someone’s TECH + medical skill + d10 reaches your total damage, until the next wound. Damage past the last box is death.',
      ],
      table: [['State', 'Damage', 'Stun', 'Death'], ...stateRows],
    },
    {
      title: 'Our stand-ins',
      paragraphs: [
        'Rounds that cut SP to a third or a quarter still halve what gets through, like other armour piercing.',
      ],
    },
    ...BASE_TOPICS,
    ...downtimeTopics(
      'The dying must be stabilised first, by someone else: an ambulance or a cryotank adds 3 to that roll, and a hospital 5. Untreated Mortal wounds call for a death save each day.',
    ),
  ],
};
