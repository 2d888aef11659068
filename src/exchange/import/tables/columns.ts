// What a table's columns can be, and the headings that each usually has.
import { LOCATION_NAMES } from '../../../rules/cyberpunk/sheet/armour';
import { LOCATIONS, STATS } from '../../../rules/cyberpunk/sheet/sheet';
import { COMMON_SKILLS, skillKey } from '../../../rules/cyberpunk/sheet/skill-list';
import { COMBAT_SENSE } from '../skill-names';
import { statNamed } from '../stats';

export type Subject = 'items' | 'npcs';

/** A label, and the usual headings as `keyOf` gives them. The likeliest is first. */
type Column = [label: string, headings: string];

const OF_A_WEAPON = {
  damage: ['Damage', 'damage dmg dam damageammo dmgammo weapondamage'],
  type: ['Type', 'type weapontype kind class category'],
  skill: ['Weapon’s skill', 'skill attackskill'],
  accuracy: ['Accuracy', 'wa accuracy acc weaponaccuracy'],
  range: ['Range', 'range rng rangem rangemetres rangemeters'],
  rateOfFire: ['Rate of fire', 'rof rateoffire rate'],
  magazine: ['Shots', 'shots magazine mag clip capacity rounds magsize clipsize'],
  load: ['Ammunition', 'ammunition ammo ammotype load calibre caliber cal cartridge'],
  reliability: ['Reliability', 'reliability rel'],
} satisfies Record<string, Column>;

const OF_ARMOUR = {
  sp: ['SP', 'sp stoppingpower armorsp armoursp'],
  covers: ['Covers', 'covers coverage locations location area areas'],
  head: [`SP: ${LOCATION_NAMES.head}`, 'head headsp sphead'],
  torso: [`SP: ${LOCATION_NAMES.torso}`, 'torso torsosp sptorso chest'],
  arms: ['SP: Both arms', 'arms armssp sparms'],
  legs: ['SP: Both legs', 'legs legssp splegs'],
  rightArm: [`SP: ${LOCATION_NAMES.rightArm}`, 'rightarm rarm'],
  leftArm: [`SP: ${LOCATION_NAMES.leftArm}`, 'leftarm larm'],
  rightLeg: [`SP: ${LOCATION_NAMES.rightLeg}`, 'rightleg rleg'],
  leftLeg: [`SP: ${LOCATION_NAMES.leftLeg}`, 'leftleg lleg'],
  ev: ['EV', 'ev encumbrance enc'],
} satisfies Record<string, Column>;

const NOTES: Column = [
  'Notes',
  'notes note description desc comments comment special cost price weight source group conc con conceal concealment concealability av avail availability',
];

const OF_ITEMS = {
  name: [
    'Name',
    'name weaponname itemname armorname armourname model weapon armor armour item gun',
  ],
  ...OF_A_WEAPON,
  isMelee: ['Melee: yes or no', 'ismelee melee'],
  isThrown: ['Thrown: yes or no', 'thrown isthrown'],
  ...OF_ARMOUR,
  isHard: ['Hard: yes or no', 'hard ishard hardsoft softhard'],
  isImplanted: ['Implanted: yes or no', 'implanted implant'],
  notes: NOTES,
} satisfies Record<string, Column>;

const OF_NPCS = {
  name: ['Name', 'name handle npc character npcname'],
  role: ['Role', 'role class occupation job type'],
  skills: ['Skills, as a list', 'skills skill sa specialability'],
  level: ['The skill in its heading', ''],
  weapons: ['Weapons', 'weapons weapon gun'],
  ...OF_A_WEAPON,
  armour: ['Armour', 'armour armor'],
  ...OF_ARMOUR,
  cyberware: ['Cyberware', 'cyberware cyber cybernetics implants'],
  gear: ['Gear', 'gear equipment inventory items'],
  money: ['Money', 'money cash eb eurobucks'],
  notes: NOTES,
} satisfies Record<string, Column>;

export type Field = keyof typeof OF_ITEMS | keyof typeof OF_NPCS | (typeof STATS)[number];

/** What each column is read as. Null where it is left out. */
export type Match = (Field | null)[];

const COLUMNS: Record<Subject, Record<string, Column>> = { items: OF_ITEMS, npcs: OF_NPCS };

export const SP_FIELDS: Field[] = ['sp', 'arms', 'legs', ...LOCATIONS];
/** Any number of columns can be these. */
const REPEATING: Field[] = ['notes', 'skills', 'level', 'weapons', 'gear', 'cyberware'];
const SKILL_KEYS = new Set(
  [...COMMON_SKILLS, { name: COMBAT_SENSE }].map(({ name }) => skillKey(name)),
);
const LONGEST_HEADING = 40;
/** Fewer may be chance: "MA" and "Body" head other things too. */
const ENOUGH_STATS = 3;

export function fieldsOf(subject: Subject): { field: Field; label: string }[] {
  const named = Object.entries(COLUMNS[subject]).map(([field, [label]]) => ({
    field: field as Field,
    label,
  }));
  const stats = subject === 'npcs' ? STATS.map((stat) => ({ field: stat, label: stat })) : [];
  return named.toSpliced(1, 0, ...stats);
}

export function subjectOf(headings: string[]): Subject {
  return headings.filter(statNamed).length >= ENOUGH_STATS ? 'npcs' : 'items';
}

/** By the headings alone. Of two columns that could be one field, the likelier has it. */
export function matchOf(headings: string[], subject: Subject): Match {
  const keys = headings.map(keyOf);
  const match: Match = headings.map(() => null);
  const claim = (field: Field, fits: (index: number) => boolean): void => {
    for (const index of match.keys()) {
      const isFree = REPEATING.includes(field) || !match.includes(field);
      if (isFree && match[index] === null && keys[index] && fits(index)) match[index] = field;
    }
  };
  for (const [field, [, usual]] of Object.entries(COLUMNS[subject])) {
    const found = usual.split(' ').filter((key) => keys.includes(key));
    for (const key of found) claim(field as Field, (index) => keys[index] === key);
  }
  if (subject === 'npcs') {
    for (const stat of STATS) claim(stat, (index) => statNamed(keys[index]) === stat);
    claim('level', (index) => SKILL_KEYS.has(skillKey(keys[index] ?? '')));
  }
  return match;
}

/** The column takes the field from any other that cannot share it. */
export function rematched(match: Match, column: number, field: Field | null): Match {
  const isTaken = (other: Field | null): boolean =>
    other !== null && other === field && !REPEATING.includes(other);
  return match.map((other) => (isTaken(other) ? null : other)).with(column, field);
}

/** Whether this row heads a table of weapons, armour or NPCs. */
export function isHeadings(cells: string[]): boolean {
  // Headings hold no numbers, which spares nearly every other row the matching.
  if (cells.some((cell) => /^[-+]?\d/.test(cell))) return false;
  const subject = subjectOf(cells);
  const known = matchOf(cells, subject).filter((field) => field !== null);
  if (subject === 'npcs') return known.includes('name') || known.includes('role');
  if (known.includes('damage')) return known.length > 1;
  return known.includes('name') && known.some((field) => SP_FIELDS.includes(field));
}

export function keyOf(heading: string): string {
  return heading.length > LONGEST_HEADING ? '' : heading.toLowerCase().replace(/[^\p{L}]/gu, '');
}
