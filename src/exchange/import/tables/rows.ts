// From one row of a table to the weapon, armour or NPC that it states.
import { byLocation } from '../../../rules/cyberpunk/sheet/armour';
import { LOCATIONS, type Location } from '../../../rules/cyberpunk/sheet/sheet';
import type { Found, FoundArmour, FoundWeapon } from '../found';
import { clipped, flagOf, isBlank, lineOf } from '../loose';
import { armourIn, placesNamed } from '../prose-armour';
import { skillsIn } from '../prose-skills';
import { numberIn, quoted, type Remarks } from '../remarks';
import { ammunitionNote } from '../weapons';
import { type Field, keyOf, SP_FIELDS } from './columns';
import type { Row, Table } from './find';

const PAIRED: Partial<Record<Location, Field>> = {
  rightArm: 'arms',
  leftArm: 'arms',
  rightLeg: 'legs',
  leftLeg: 'legs',
};
const WEAPON_NUMBERS: Field[] = ['damage', 'accuracy', 'range', 'rateOfFire', 'magazine'];
const EVERYWHERE = /^(all|every|whole|full|entire)\b(?!.*(but|except))/i;
const ALL_BUT = /\b(?:but|except)\b(.*)/i;
/** These need no heading before them. */
const PROSE = /^(notes?|desc(ription)?|comments?|)$/;

/** A row's cells, by what they are read as. */
export class Cells {
  readonly #cells: { field: Field | null; heading: string; text: string }[];

  constructor({ match, headings }: Table, { cells }: Row) {
    this.#cells = match
      .map((field, column) => ({
        field,
        heading: lineOf(headings[column]),
        text: cells[column] ?? '',
      }))
      .filter(({ text }) => text !== '');
  }

  all(field: Field): { heading: string; text: string }[] {
    return this.#cells.filter((cell) => cell.field === field && !isBlank(cell.text));
  }

  lines(field: Field): string[] {
    return this.all(field).flatMap(({ text }) => text.split('\n').map(lineOf));
  }

  /** A dash stays, since it may be a name. The readers take it for a blank. */
  text(field: Field): string {
    return lineOf(this.#cells.find((cell) => cell.field === field)?.text);
  }

  has(field: Field): boolean {
    return !isBlank(this.text(field));
  }

  flag(field: Field): boolean {
    return flagOf(this.text(field)) ?? /^(x|y|✓|hard)$/i.test(this.text(field));
  }

  get hasSp(): boolean {
    return SP_FIELDS.some((field) => this.has(field));
  }

  get notes(): string[] {
    return this.all('notes').map(({ heading, text }) =>
      PROSE.test(keyOf(heading)) ? text : `${heading}: ${text}.`,
    );
  }
}

export function weaponIn(cells: Cells, name: string): FoundWeapon {
  const type = cells.text('type');
  const ammunition = cells.text('load');
  const isMelee = cells.flag('isMelee');
  return {
    name,
    type: isMelee ? 'melee' : type,
    skill: cells.text('skill') || (/^brawling$/i.test(type) ? type : ''),
    thrown: cells.flag('isThrown') || /^thrown/i.test(type),
    damage: cells.text('damage'),
    accuracy: cells.text('accuracy'),
    range: cells.text('range'),
    rateOfFire: cells.text('rateOfFire'),
    magazine: cells.text('magazine'),
    reliability: cells.text('reliability'),
    // "AP(20mm)" names a load and a calibre.
    load: ammunition.replace(/\(.*/, ''),
    about: [...cells.notes, ammunitionNote(ammunition)].join(' ').trim(),
  };
}

export function armourOf(cells: Cells, name: string, remarks: Remarks): FoundArmour {
  const covered = cells.has('sp') ? coveredBy(cells, name, remarks) : [];
  const spAt = (location: Location): string => {
    const own = [location, PAIRED[location]].find((field) => field && cells.has(field));
    const text = cells.text(own ?? 'sp').replace(/^sp\W?|\s?sp$/i, '');
    return own || covered.includes(location) ? text : '';
  };
  return {
    name,
    sp: byLocation(spAt),
    ev: cells.text('ev'),
    hard: cells.flag('isHard') || /^hard/i.test(cells.text('type')),
    worn: true,
    implanted: cells.flag('isImplanted'),
    about: cells.notes.join(' '),
  };
}

/** Where the one SP applies. */
function coveredBy(cells: Cells, name: string, remarks: Remarks): readonly Location[] {
  const covers = clipped(cells.text('covers'));
  if (EVERYWHERE.test(covers)) return LOCATIONS;
  const bare = placesIn(ALL_BUT.exec(covers)?.[1] ?? '');
  if (bare.length > 0) return LOCATIONS.filter((location) => !bare.includes(location));
  const stated = placesIn(covers);
  if (stated.length > 0) return stated;

  const named = placesIn(name);
  const covered: Location[] = named.length > 0 ? named : ['torso'];
  const cause = cells.has('covers')
    ? `${quoted(covers)} names no place`
    : 'the table does not say where';
  remarks.assumed.push(`${name} covers: ${placesNamed(covered)}, since ${cause}.`);
  return covered;
}

function placesIn(words: string): Location[] {
  const sp = armourIn(`(SP 1) ${words.replace(/\d/g, '')}`, false)?.armour.sp;
  return LOCATIONS.filter((location) => numberIn(sp?.[location]));
}

/** Columns of a weapon's or armour's numbers belong to the first one that is named. */
export function npcIn(cells: Cells, remarks: Remarks): Found {
  const weapons = cells.lines('weapons');
  const armour = cells.lines('armour');
  const isArmed = WEAPON_NUMBERS.some((field) => cells.has(field));
  const levels = cells.all('level').map(({ heading, text }) => ({ name: heading, level: text }));
  const unnoted = { about: '' };
  return {
    source: 'Table',
    name: cells.text('name'),
    role: cells.text('role'),
    stat: (stat) => cells.text(stat),
    skills: [...cells.lines('skills').flatMap(skillsIn), ...levels],
    weapons: isArmed ? [{ ...weaponIn(cells, weapons.shift() ?? 'Weapon'), ...unnoted }] : [],
    armour: cells.hasSp
      ? [{ ...armourOf(cells, armour.shift() ?? 'Armour', remarks), ...unnoted }]
      : [],
    cyberware: cells.lines('cyberware'),
    gear: [...weapons, ...armour, ...cells.lines('gear')],
    money: cells.text('money'),
    notes: cells.all('notes').map(({ heading, text }) => [heading || 'Notes', text]),
  };
}
