// The armoury as one table, which reads back in as the same items.
import type { ArmouryItem } from '../../../game/armoury';
import { LOCATION_NAMES } from '../../../rules/cyberpunk/sheet/armour';
import { loadWritten } from '../../../rules/cyberpunk/sheet/load-names';
import { loadOf } from '../../../rules/cyberpunk/sheet/loads';
import { type Armour, LOCATIONS, type Weapon } from '../../../rules/cyberpunk/sheet/sheet';
import { nameOfSkill } from '../../../rules/cyberpunk/sheet/skills';
import { csvOf } from './cells';

type Cell = string | number | null;
type Columns<Item> = Record<string, (item: Item) => Cell>;

const TYPES = { gun: 'Gun', melee: 'Melee', thrown: 'Thrown' };
const RELIABILITIES = { very: 'VR', standard: 'ST', unreliable: 'UR' };

const OF_A_WEAPON: Columns<Weapon> = {
  Skill: ({ skill }) => nameOfSkill(skill),
  Damage: ({ damage }) => damage,
  Ammunition: loadName,
  WA: ({ accuracy }) => accuracy,
  Range: ({ range }) => range,
  ROF: ({ rateOfFire, kind }) => (kind === 'gun' ? rateOfFire : null),
  Shots: ({ magazine }) => magazine,
  Reliability: ({ reliability }) => (reliability ? RELIABILITIES[reliability] : null),
};

const OF_ARMOUR: Columns<Armour> = {
  ...Object.fromEntries(LOCATIONS.map((at) => [LOCATION_NAMES[at], ({ sp }: Armour) => sp[at]])),
  EV: ({ ev }) => ev,
  Hard: ({ hard }) => (hard ? 'yes' : 'no'),
  Implanted: ({ implanted }) => (implanted ? 'yes' : 'no'),
};

/** Unless the damage says it. A blade says Standard, lest its name give it an edge. */
function loadName({ load, kind, damage }: Weapon): Cell {
  const isImplied = load === loadWritten(damage) && (load !== undefined || kind === 'gun');
  return isImplied ? null : loadOf({ charts: {} }, load).name;
}

export function armouryCsv(items: ArmouryItem[]): string {
  const headings = [
    'Name',
    'Type',
    ...Object.keys(OF_A_WEAPON),
    ...Object.keys(OF_ARMOUR),
    'Notes',
  ];
  return csvOf([headings, ...items.map(rowOf)]);
}

function rowOf({ type, item, about }: ArmouryItem): Cell[] {
  return [
    item.name,
    type === 'weapon' ? TYPES[item.kind] : 'Armour',
    ...Object.values(OF_A_WEAPON).map((cell) => (type === 'weapon' ? cell(item) : null)),
    ...Object.values(OF_ARMOUR).map((cell) => (type === 'armour' ? cell(item) : null)),
    about,
  ];
}
