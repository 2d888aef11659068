// What tables hold, as their columns are matched. All that is passed over is said.
import type { ArmouryItem } from '../../../game/armoury';
import { type Arrival, arrivalOf } from '../arrival';
import { MAX_CHARACTERS, type Refused, refused, TOO_MANY_CHARACTERS } from '../documents';
import type { Haul } from '../haul';
import { clipped, isBlank, lineOf } from '../loose';
import { armourItem, weaponItem } from '../pack';
import { quoted, Remarks } from '../remarks';
import { keyOf, SP_FIELDS } from './columns';
import type { Row, Table } from './find';
import { armourOf, Cells, npcIn, weaponIn } from './rows';

export function readTables(tables: Table[]): Haul | Refused {
  const ofNpcs = tables.filter(({ subject }) => subject === 'npcs');
  if (
    ofNpcs.some(({ headings }) => headings.some((heading) => /^will(power)?$/.test(keyOf(heading))))
  ) {
    return refused(
      'It has WILL, as Cyberpunk RED and Fuzion do. Tables are read as Cyberpunk 2020’s.',
    );
  }
  if (ofNpcs.flatMap(({ rows }) => rows).length > MAX_CHARACTERS) {
    return refused(TOO_MANY_CHARACTERS);
  }
  if (tables.every(({ rows }) => rows.length === 0))
    return refused('It is a table with headings and no rows.');

  const remarks = new Remarks();
  const haul: Haul = { type: 'haul', characters: [], items: [], remarks, tables };
  for (const table of tables) {
    sayWhatIsLeftOut(table, remarks);
    if (!isReadable(table, remarks)) continue;
    for (const row of table.rows.filter((each) => fits(each, table, remarks))) {
      if (table.subject === 'npcs') haul.characters.push(npcOf(table, row));
      else haul.items.push(...itemsOf(table, row, remarks));
    }
  }
  if (tables.some(({ rows }) => rows.some(({ cells }) => cells.join('').includes('\uFFFD')))) {
    remarks.needed.push('Some letters could not be read. Save the file as CSV UTF-8 to keep them.');
  }
  return haul;
}

export function headingOf({ headings }: Table, column: number): string {
  return clipped(lineOf(headings[column]), 40) || `Column ${column + 1}`;
}

function isReadable({ subject, match }: Table, remarks: Remarks): boolean {
  const hasNumbers = match.some(
    (field) => field === 'damage' || (field && SP_FIELDS.includes(field)),
  );
  if (subject === 'npcs' || hasNumbers) return true;
  remarks.needed.push('No column is read as a damage or an SP. Say which is which, under Columns.');
  return false;
}

/** The headings of those that hold something. */
export function unreadColumns(table: Table): string[] {
  return table.match.flatMap((field, column) => {
    const isLost = field === null && table.rows.some(({ cells }) => !isBlank(cells[column]));
    return isLost ? headingOf(table, column) : [];
  });
}

function sayWhatIsLeftOut(table: Table, remarks: Remarks): void {
  const unread = unreadColumns(table);
  if (unread.length > 0) remarks.leftOut.push(`Columns that are not read: ${unread.join(', ')}.`);
  for (const { number, cells } of table.strays) {
    remarks.leftOut.push(
      `Row ${number}, ${quoted(cells.join(' '))}, is taken for a title, a note or a total.`,
    );
  }
}

/** A cell too many would put the numbers after it under the wrong headings. */
function fits({ number, cells }: Row, { headings }: Table, remarks: Remarks): boolean {
  const row = `Row ${number}, ${quoted(cells.find((cell) => cell !== ''))},`;
  if (cells.slice(headings.length).some((cell) => cell !== '')) {
    remarks.needed.push(
      `${row} has more cells than there are headings, and is left out. Put quotation marks round a cell that holds the separator.`,
    );
    return false;
  }
  if (cells.length <= headings.findLastIndex((heading) => heading !== '')) {
    remarks.assumed.push(`${row} is short of cells. The missing ones are taken to be the last.`);
  }
  return true;
}

function npcOf(table: Table, row: Row): Arrival {
  const remarks = new Remarks();
  const arrival = arrivalOf(npcIn(new Cells(table, row), remarks));
  arrival.remarks.assumed.push(...remarks.assumed);
  return arrival;
}

/** A row may be both, as some cyberware is. */
function itemsOf(table: Table, row: Row, remarks: Remarks): ArmouryItem[] {
  const cells = new Cells(table, row);
  const name = clipped(cells.text('name'));
  const isArmour =
    cells.hasSp || /^armou?r$/i.test(cells.text('type')) || !table.match.includes('damage');
  const isWeapon = cells.has('damage') || !isArmour;
  if (name === '') remarks.needed.push(`Row ${row.number} has no name.`);
  return [
    ...(isWeapon ? [weaponItem(weaponIn(cells, name), remarks)] : []),
    ...(isArmour ? [armourItem(armourOf(cells, name, remarks), remarks)] : []),
  ];
}
