import { asPlayed, type Guide } from '../../../contracts/guide';
import { counted } from '../../../core/numbers';
import { BLASTS, type BlastKind, STRIP } from '../../attack/blast-kinds';
import { furtherActionWords } from '../further-actions';
import { HEX_CAP } from './allowance';
import { hexRange } from './conversions';
import { MP, STAND_IN_MP } from './costs';

const USUAL_RANGES = [10, 20, 40, 50, 150, 200, 300, 400, 450, 1000];

function radiusWords({ radius, unit }: BlastKind): string {
  if (radius === 'strip') return `2 hexes wide, ${STRIP.ahead} ahead and ${STRIP.behind} behind`;
  const hexes = counted(radius, 'hex', 'hexes');
  return unit ? `${hexes} a ${unit}` : hexes;
}

export const guide: Guide = {
  source: 'A fan-written hex skirmish game for Cyberpunk 2020',
  topics: (table) => [
    {
      title: 'Hex phases',
      paragraphs: [
        'A hex is 3 m across. A turn of about 10 seconds has three phases: move, attack, move. Each runs through everyone in initiative order, and a side may share one roll.',
        'Damage counts at once, so the fallen get no parting shot unless their initiative is equal.',
        'Three fit in a hex at most. Melee needs a shared hex, and leaving one is free.',
      ],
    },
    {
      title: 'Movement Points',
      paragraphs: [
        'You have 3 × MA in MP for the whole turn, attacks included, and none carry over. A level is 3 m and counts as a hex. Turning is free.',
        asPlayed(table, HEX_CAP, {
          turn: 'You move no more than MA hexes a turn, however many MP are left.',
          phase: 'You move no more than MA hexes in each move phase, however many MP are left.',
        }),
        `Attacks are limited only by MP. ${furtherActionWords(table)}`,
        'A reload may be paid over two turns.',
      ],
      table: [
        ['Action', 'MP'],
        ['Clear hex', `${MP.clear}`],
        ['Rough hex', `${MP.rough}`],
        ['Stairs', `${MP.stairsPerLevel} a level`],
        ['Climb a wall or tree', `${MP.climbPerLevel} a level`],
        ['Fall prone', `${MP.fallProne}`],
        ['Kneel', `${MP.kneel}`],
        ['Stand from prone', `${MP.standFromProne}`],
        ['Stand from kneeling', `${MP.standFromKneeling}`],
        ['Crawl', `${MP.crawl} a hex`],
        ['Reload', `${MP.reload}`],
        ['Snap shot', `${MP.snapShot}`],
        ['Regular shot', `${MP.regularShot}`],
        ['Full auto', `${MP.tenRounds} for 10 rounds or part`],
        ['Melee', `${MP.melee}`],
        ['Hand to hand', `${MP.handToHand}`],
        ['Burst, throw, aim, full defence, stabilise (stand-in)', `${STAND_IN_MP}`],
        ['Suppressive fire (stand-in)', 'as full auto'],
      ],
    },
    {
      title: 'Range and line of sight',
      paragraphs: [
        'Distance is hexes × 3 m, and a shared hex is Point blank. A range in hexes is metres ÷ 3, rounded down.',
        'Sight runs from centre to centre. Walls block it; along an edge, only if both sides do. The strongest cover on the line is one more layer of armour.',
        'Stand-ins: moving over half your MA is running, at −3. A kneeling target is −1 to shoot, and a prone one −2.',
      ],
      table: [
        ['Metres', 'Hexes'],
        ...USUAL_RANGES.map((metres) => [`${metres}`, `${hexRange(metres).value}`]),
      ],
    },
    {
      title: 'Blasts',
      paragraphs: [
        'A blast hits its own hex and all within the radius, so radius 1 is 7 hexes. Everyone there takes one hit, and walls shelter.',
        'Stand-in: it is aimed at its hex, against 10 at Point blank, 15 Close, 20 Medium, 25 Long and 30 Extreme. A miss lands one hex off, by d6 clockwise from north-east.',
      ],
      table: [['Blast', 'Radius'], ...BLASTS.map((kind) => [kind.label, radiusWords(kind)])],
    },
  ],
};
