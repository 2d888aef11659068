// A table's rules and charts, come in a link.

import type { Table } from '../../rules/contracts/table';
import {
  DAMAGE_RULES_IDS,
  familyOf,
  type Pairing,
  rulesOf,
  withDamageRules,
} from '../../rules/registry';
import type { Done } from '../apply';
import { type Character, nameOf, type StoredTable } from '../character';
import type { Draft } from '../draft';
import { type Standing, standingOf } from '../history';
import { Refusal, required } from '../refusal';
import { activeCharacter, type Snapshot, tableOf } from '../snapshot';
import { type Difference, tableDifferences } from './differences';

export interface TablePreview {
  standing: Standing;
  isKnown: boolean;
  /** The character in Play, where it could move to this table. */
  mover: Character | undefined;
  differences: Difference[];
}

export function previewTable(snapshot: Snapshot, table: StoredTable): TablePreview {
  checkCharts(snapshot, table);
  const stored = snapshot.tables.get(table.id);
  checkFamily(stored, table);
  const active = activeCharacter(snapshot);
  const mayMove = active?.sheet.family === familyOf(table) && active.tableId !== table.id;
  const mover = mayMove ? active : undefined;
  const before = stored ?? (mover && tableOf(snapshot, mover));
  return {
    standing: stored ? standingOf(table, stored) : 'newer',
    isKnown: stored !== undefined,
    mover,
    differences: switchOfRules(snapshot, before, table),
  };
}

export function takeTable(
  draft: Draft,
  { table, moverId }: { table: StoredTable; moverId?: string | undefined },
): Done {
  const { mover } = previewTable(draft.now, table);
  draft.adopt('tables', table);
  if (mover && mover.id === moverId) draft.put('characters', { ...mover, tableId: table.id });
  return { name: `Took the rules of ${nameOf(table)}`, owners: [table.id] };
}

export function keepTable(draft: Draft, { table }: { table: StoredTable }): Done {
  const mine = required(draft.now.tables.get(table.id));
  draft.keep('tables', mine, table);
  return { name: `Kept the rules of ${nameOf(mine)}`, owners: [table.id] };
}

export function switchOfRules(
  snapshot: Snapshot,
  from: Table | undefined,
  to: Table,
): Difference[] {
  const before = from && { table: from, rules: rulesOf(snapshot.rules, from) };
  return tableDifferences(before, to, rulesOf(snapshot.rules, to));
}

/** A table never changes family: its characters' sheets would no longer fit it. */
export function checkFamily(stored: Table | undefined, table: Table): void {
  if (stored && familyOf(stored) !== familyOf(table)) {
    throw new Refusal(`This link would turn ${nameOf(stored)} into a table for another game.`);
  }
}

/** A table keeps the charts of every damage system that it has played. */
export function rulesToCheck(table: Table): Pairing[] {
  const hasCharts = Object.keys(table.charts).length > 0;
  return hasCharts ? DAMAGE_RULES_IDS.map((damage) => withDamageRules(table, damage)) : [table];
}

function checkCharts(snapshot: Snapshot, table: Table): void {
  const charts = rulesToCheck(table).flatMap((one) => rulesOf(snapshot.rules, one).damage.charts);
  for (const chart of charts) {
    const rows = table.charts[chart.id];
    const problem = rows && chart.problemIn(rows);
    if (problem) throw new Refusal(`This link’s chart “${chart.title}” is unusable. ${problem}`);
  }
}
