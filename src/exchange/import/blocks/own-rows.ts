// Puts on a sheet the rows of a block that Firefight wrote. Each is checked by the sheet's schema.
import * as v from 'valibot';
import { type SkillBook, skillIdOf, skillKeyOf, skillNamed } from '../../../rules/common/matching';
import type { SkillRef, SkillRow } from '../../../rules/common/skills';
import type { NamedSkill } from '../../../rules/contracts/effect';
import { outermostFirst } from '../../../rules/cyberpunk/sheet/armour';
import { SKILL_BOOK } from '../../../rules/cyberpunk/sheet/skill-list';
import { CyberpunkSheetSchema } from '../../../rules/cyberpunk/sheet/stored';
import { type FuzionSheet, FuzionSheetSchema } from '../../../rules/fuzion/sheet/sheet';
import { SKILL_BOOK as FUZION_BOOK } from '../../../rules/fuzion/sheet/skills';
import type { Unstatted } from '../arrival';
import { isObject, type Loose, listOf, textOf } from '../loose';
import type { Remarks } from '../remarks';
import { skillName } from '../skill-names';
import { inClause, type RowKind, readRow } from './clauses';
import { CYBERPUNK_ROWS, FUZION_ROWS } from './rows';
import type { Block } from './split';

export function withCyberpunkRows(sheet: Unstatted, block: Block, remarks: Remarks): Unstatted {
  const { entries } = CyberpunkSheetSchema;
  const rows = new Rows(block, remarks);
  const skills = rows.add(sheet.skills, CYBERPUNK_ROWS.skills, entries.skills);
  const named = (row: Loose): Loose => withSkills(SKILL_BOOK, skills, row);
  const cyberware = rows.add(
    sheet.cyberware ?? [],
    CYBERPUNK_ROWS.cyberware,
    entries.cyberware.wrapped,
    named,
  );
  const builtIn = (): ((row: Loose) => Loose) => {
    const free = new Set(cyberware);
    return (row) => {
      const item = [...free].find(({ name }) => inClause(name) === row.partOf);
      return item && free.delete(item) ? { ...row, id: item.id } : row;
    };
  };
  const inItem = builtIn();
  const whole = {
    ...sheet,
    skills,
    ...(cyberware.length > 0 && { cyberware }),
    weapons: rows.add(sheet.weapons, CYBERPUNK_ROWS.weapons, entries.weapons, (row) =>
      inItem(named({ ...row, skill: row.skill ?? '' })),
    ),
    armour: outermostFirst(
      rows.add(sheet.armour, CYBERPUNK_ROWS.armour, entries.armour, builtIn()),
    ),
    boosts: rows.add(sheet.boosts, CYBERPUNK_ROWS.boosts, entries.boosts, named),
    gear: rows.add(sheet.gear, CYBERPUNK_ROWS.gear, entries.gear),
  };
  rows.sayWhatIsLeft();
  return whole;
}

export function withFuzionRows(sheet: FuzionSheet, block: Block, remarks: Remarks): FuzionSheet {
  const { entries } = FuzionSheetSchema;
  const rows = new Rows(block, remarks);
  const skills = rows.add(sheet.skills, FUZION_ROWS.skills, entries.skills, (row) => ({
    ...row,
    repertoire: row.isLore ? listOf(row.known).join('\n') : null,
  }));
  const named = (row: Loose): Loose => withSkills(FUZION_BOOK, skills, row);
  const talentsSchema = v.pick(FuzionSheetSchema, [
    'boughtUp',
    'combatReflexes',
    'boughtInitiative',
    'channelling',
  ]);
  const whole = {
    ...sheet,
    ...rows.add([], FUZION_ROWS.talents, v.array(talentsSchema))[0],
    skills,
    weapons: rows.add(sheet.weapons, FUZION_ROWS.weapons, entries.weapons, named),
    armour: rows.add(sheet.armour, FUZION_ROWS.armour, entries.armour),
    boosts: rows.add(sheet.boosts, FUZION_ROWS.boosts, entries.boosts, named),
    gear: rows.add(sheet.gear, FUZION_ROWS.gear, entries.gear),
  };
  rows.sayWhatIsLeft();
  return whole;
}

class Rows {
  /** By an id for the row. */
  readonly #unread: Map<string, string>;
  readonly #remarks: Remarks;

  constructor({ lines }: Block, remarks: Remarks) {
    const texts = lines.filter(({ isRow }) => isRow).map(({ text }) => text);
    this.#unread = new Map(texts.map((text, index) => [`r${index + 1}`, text]));
    this.#remarks = remarks;
  }

  add<Row>(
    before: Row[],
    kind: RowKind,
    schema: v.GenericSchema<unknown, Row[]>,
    settle = (row: Loose): Loose => row,
  ): Row[] {
    const added = [...this.#unread].flatMap(([id, text]) => {
      const row = readRow(kind, text);
      const checked = row && v.safeParse(schema, [settle({ ...row, id })]);
      if (!checked?.success) return [];
      this.#unread.delete(id);
      return checked.output;
    });
    return this.#remarks.fitting([...before, ...added], 'row');
  }

  /** What needs the player is kept in the notes. */
  sayWhatIsLeft(): void {
    for (const text of this.#unread.values()) {
      this.#remarks.needed.push(
        `This is not read, since a number is missing or out of range: ${text}`,
      );
    }
  }
}

/** The row with the sheet's own skills in place of their names. */
function withSkills<Known extends string>(
  book: SkillBook<Known>,
  skills: SkillRow<Known>[],
  row: Loose,
): Loose {
  const rowNamed = (name: string): SkillRow<Known> | undefined => {
    const key = skillKeyOf(book, skillName(name));
    return (
      skills.find((own) => inClause(own.name) === name) ??
      skills.find((own) => key !== '' && skillKeyOf(book, own.name) === key)
    );
  };
  const sought = (name: string): SkillRef<Known> => {
    const own = rowNamed(name);
    return own ? skillNamed(book, skills, own.name) : (skillIdOf(book, name) ?? { name });
  };
  const withSkill = (owner: unknown): unknown => {
    if (!isObject(owner) || owner.skill === undefined) return owner;
    const name = textOf(owner.skill);
    const skill: NamedSkill = { id: rowNamed(name)?.id ?? skillIdOf(book, name) ?? 'none', name };
    return { ...owner, skill };
  };
  return {
    ...row,
    skill: sought(textOf(row.skill)),
    bonuses: listOf(row.bonuses).map(withSkill),
    ...(row.chip !== undefined && { chip: withSkill(row.chip) }),
  };
}
