// A table's rules and charts, come in a link.

import type { Character } from '../../encounter/character';
import { nameOf } from '../../encounter/character';
import { type Difference, tableDifferences } from '../../encounter/differences';
import type { Standing } from '../../exchange/links/merge';
import { familyOf, withDamageRules } from '../../rules/catalogue';
import { isSame } from '../../rules/core/schema';
import { DAMAGE_RULES_IDS, type Table } from '../../rules/table';
import type { Gesture } from '../commit';
import { rulesOf } from '../loaded-rules';
import type { Reader } from '../reader';
import { Refusal } from '../refusal';
import { activeCharacter } from '../scenes';
import { tableFor } from '../tables';
import { keepMine, takeTheirs } from './versions';

export interface TablePreview {
  standing: Standing;
  isKnown: boolean;
  /** The character in Play, where it could move to this table. */
  mover: Character | undefined;
  differences: Difference[];
}

export async function previewTable(reader: Reader, table: Table): Promise<TablePreview> {
  checkCharts(table);
  const stored = await reader.get('tables', table.id);
  checkFamily(stored, table);
  const active = await activeCharacter(reader);
  const mayMove = active?.sheet.family === familyOf(table) && active.tableId !== table.id;
  const mover = mayMove ? active : undefined;
  const before = stored ?? (mover && (await tableFor(reader, mover.tableId, familyOf(table))));
  return {
    standing: standingBeside(stored, table),
    isKnown: stored !== undefined,
    mover,
    differences: switchOfRules(before, table),
  };
}

export function takeTable(table: Table, moverId: string | undefined): Gesture {
  return async (draft) => {
    const { mover } = await previewTable(draft, table);
    await takeTheirs(draft, 'tables', table);
    if (mover && mover.id === moverId) draft.put('characters', { ...mover, tableId: table.id });
    return { name: `Took the rules of ${nameOf(table)}` };
  };
}

export function keepTable(theirs: Table): Gesture {
  return async (draft) => {
    const mine = await draft.require('tables', theirs.id);
    keepMine(draft, 'tables', mine, theirs.rev);
    return { name: `Kept the rules of ${nameOf(mine)}` };
  };
}

export function switchOfRules(from: Table | undefined, to: Table): Difference[] {
  const before = from && { table: from, rules: rulesOf(from) };
  return tableDifferences(before, to, rulesOf(to));
}

/** A table never changes family: its characters' sheets would no longer fit it. */
export function checkFamily(stored: Table | undefined, table: Table): void {
  if (stored && familyOf(stored) !== familyOf(table)) {
    throw new Refusal(`This link would turn ${nameOf(stored)} into a table for another game.`);
  }
}

/** A table keeps the charts of every damage system that it has played, so all are checked. */
export function checkCharts(table: Table): void {
  if (Object.keys(table.charts).length === 0) return;
  for (const damage of DAMAGE_RULES_IDS) {
    const { charts } = rulesOf(withDamageRules(table, damage)).damage;
    for (const chart of charts) {
      const rows = table.charts[chart.id];
      const problem = rows && chart.problemIn(rows);
      if (problem) throw new Refusal(`This link’s chart “${chart.title}” is unusable. ${problem}`);
    }
  }
}

function standingBeside(stored: Table | undefined, table: Table): Standing {
  if (!stored) return 'newer';
  if (isSame({ ...stored, rev: 0 }, { ...table, rev: 0 })) return 'same';
  return table.rev < stored.rev ? 'older' : 'newer';
}
