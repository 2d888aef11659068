import type { Topic } from '../../../contracts/guide';
import type { Table } from '../../../contracts/table';
import { BAND_IDS, CLASSIC_BANDS } from '../../attack/range';
import { factorText, type Load, loadsAt } from '../../sheet/loads';
import { PATTERN_METRES } from './pattern';

export function loadTopics(table: Table): Topic[] {
  return [
    {
      title: 'Ammunition and blades',
      paragraphs: [
        'Each multiplies the SP, and then what gets through, both rounded down. One that tells soft armour from hard cuts each layer before they are joined. Cover is hard.',
        'An incendiary wound burns for 1d6 in the next turn and 1d6/2 in the one after, less BTM but not SP.',
        'A monoblade does double on a natural 10, before armour, and breaks on a 1.',
      ],
      table: [['Load', 'SP', 'What gets through'], ...loadsAt(table).map(loadRow)],
    },
    {
      title: 'Shotguns',
      paragraphs: [
        'Of 4d6/3d6/2d6, the first counts up to Close, the second at Medium and the third beyond. Everyone in the pattern is hit: on a map, all in the target’s hex from Medium on.',
        'An automatic shotgun rolls for each shell, all at −2 for every shell after the first.',
        'A slug has its own damage, with no pattern and no fall-off.',
      ],
      table: [
        ['Range', 'Pattern'],
        ...BAND_IDS.map((id) => [CLASSIC_BANDS[id], `${PATTERN_METRES[id]} m`]),
      ],
    },
  ];
}

function loadRow({ name, sp, through, burns }: Load): string[] {
  const times = (factor: number): string => `×${factorText(factor)}`;
  const byArmour = ({ soft, hard }: Load['sp']): string =>
    soft === hard ? times(soft) : `soft ${times(soft)}, hard ${times(hard)}`;
  const bare = through.bare === through.hard ? '' : `, unarmoured ${times(through.bare)}`;
  return [name, byArmour(sp), `${byArmour(through)}${bare}${burns ? ', and burns' : ''}`];
}
