// From a name to an id, where the name is typed or imported. No rule calls on this in play.
import { isSame } from '../core/stored';
import { bestRow, rowFor, type SkillRef, type SkillRow } from './skills';

/** The skills that a family's rules know. */
export interface SkillBook<Known extends string> {
  ids: readonly Known[];
  names: Record<Known, string>;
  /** Tried on a name's bare letters, for those that sheets spell in more than one way. */
  spellings: Partial<Record<Known, RegExp>>;
  /** Each style of it is a skill of its own. */
  styles?: { of: Known; spellings: Record<string, RegExp> };
}

export interface Armed<Known extends string> {
  skills: SkillRow<Known>[];
  weapons: { id: string; skill: SkillRef<Known> }[];
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function isSameName(one: string, another: string): boolean {
  return lettersOf(one) !== '' && lettersOf(one) === lettersOf(another);
}

function styleIdOf({ styles }: SkillBook<string>, name: string): string | undefined {
  const letters = lettersOf(name);
  const spellings = Object.entries(styles?.spellings ?? {});
  return spellings.find(([, spelling]) => spelling.test(letters))?.[0];
}

export function skillIdOf<Known extends string>(
  book: SkillBook<Known>,
  name: string,
): Known | undefined {
  const { ids, names, spellings } = book;
  if (styleIdOf(book, name)) return book.styles?.of;
  const letters = lettersOf(name);
  return ids.find((id) => spellings[id]?.test(letters) || lettersOf(names[id]) === letters);
}

/** Two names with the same key are the same skill. */
export function skillKeyOf<Known extends string>(book: SkillBook<Known>, name: string): string {
  const id = skillIdOf(book, name);
  return id && id !== book.styles?.of ? id : (styleIdOf(book, name) ?? lettersOf(name));
}

/** A skill's name, with what it counts as. */
export function matchedSkill<Known extends string>(
  book: SkillBook<Known>,
  name: string,
): Pick<SkillRow<Known>, 'name' | 'countsAs' | 'style'> {
  const countsAs = skillIdOf(book, name);
  const style = styleIdOf(book, name);
  return { name, ...(countsAs && { countsAs }), ...(style && { style }) };
}

/** The skill that a weapon's owner means by this name. */
export function skillNamed<Known extends string>(
  book: SkillBook<Known>,
  skills: SkillRow<Known>[],
  name: string,
): SkillRef<Known> {
  const id = skillIdOf(book, name);
  const namesake = bestRow(skills.filter((own) => isSameName(own.name, name)));
  if (id && id !== book.styles?.of && (!namesake || namesake.countsAs === id)) return id;
  return namesake ? { row: namesake.id, name: namesake.name } : { name };
}

/** What a row is taken for once renamed. Only a name that says something new changes it. */
export function rematched<Match>(
  matchOf: (name: string) => Match | undefined,
  before: { name: string; match: Match | undefined },
  name: string,
): Match | undefined {
  const match = matchOf(name);
  return match === undefined || isSame(match, matchOf(before.name)) ? before.match : match;
}

/**
 * The skill keeps its weapons, and gains those that lacked a skill of this name. `before` is the
 * sheet as the typing began, so that "Melee" on the way to "Melee Tactics" leaves no trace.
 */
export function withSkillRenamed<Known extends string, Sheet extends Armed<Known>>(
  book: SkillBook<Known>,
  sheet: Sheet,
  before: Sheet,
  { id, name }: { id: string; name: string },
): Sheet {
  const was = before.skills.find((own) => own.id === id);
  const matched = { name: was?.name ?? '', match: was?.countsAs };
  const countsAs = rematched((typed) => skillIdOf(book, typed), matched, name);
  const style = rematched(
    (typed) => styleIdOf(book, typed),
    { ...matched, match: was?.style },
    name,
  );
  const skills = sheet.skills.map((own) =>
    own.id === id ? { ...own, name, countsAs, style } : own,
  );
  const weapons = sheet.weapons.map((weapon) => {
    const { skill } = before.weapons.find((own) => own.id === weapon.id) ?? weapon;
    if (typeof skill === 'string') return weapon;
    const isAwaited = !rowFor(before.skills, skill) && isSameName(skill.name, name);
    return { ...weapon, skill: skill.row === id || isAwaited ? { row: id, name } : skill };
  });
  return { ...sheet, skills, weapons };
}

/** Weapons whose custom skill has no row take the row of that name, where there is one. */
export function withSkillsFound<Known extends string, Sheet extends Armed<Known>>(
  book: SkillBook<Known>,
  sheet: Sheet,
): Sheet {
  const weapons = sheet.weapons.map((weapon) => {
    const { skill } = weapon;
    if (typeof skill === 'string' || rowFor(sheet.skills, skill)) return weapon;
    return { ...weapon, skill: skillNamed(book, sheet.skills, skill.name) };
  });
  return { ...sheet, weapons };
}

/** A new weapon brings its skill to the sheet, at 0, so that its level is there to be set. */
export function withWeaponAndSkill<Known extends string, Sheet extends Armed<Known>>(
  book: SkillBook<Known>,
  sheet: Sheet,
  weapon: Sheet['weapons'][number],
  blank: Omit<Sheet['skills'][number], 'name' | 'level'>,
): Sheet {
  const { skill } = weapon;
  const name = typeof skill === 'string' ? book.names[skill] : skill.name;
  const sought = typeof skill === 'string' ? skill : skillNamed(book, sheet.skills, name);
  const isHeld = name === '' || rowFor(sheet.skills, sought);
  const added = isHeld ? [] : [{ ...blank, ...matchedSkill(book, name), level: 0 }];
  const skills = [...sheet.skills, ...added];
  return withSkillsFound(book, { ...sheet, skills, weapons: [...sheet.weapons, weapon] });
}
