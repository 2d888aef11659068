// NPCs who share a row and an initiative.

import { isAble } from '../../rules/common/able';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Queue, Scene } from '../../rules/contracts/scene';
import { type Encounter, seatOf } from '../encounter';
import type { Refereed } from '../scenes';
import { NUMBERED } from '../sharing/names';

type Row = Queue['rows'][number];

function groupOf(encounter: Encounter, id: string): string | undefined {
  return seatOf(encounter, id)?.group;
}

/** "Ganger" for "Ganger 2". */
export function stemOf(name: string): string {
  return NUMBERED.exec(name)?.[1] ?? name;
}

/** The NPCs whose names differ from the actor's by a number at most. */
export function namesakesOf({ actor, fighters }: Scene): Fighter[] {
  const npcs = actor.kind === 'npc' ? fighters.filter(({ kind }) => kind === 'npc') : [];
  return npcs.filter(({ name }) => stemOf(name) === stemOf(actor.name));
}

/** "Ganger 1, 2, 4" */
export function groupName(members: Pick<Fighter, 'name'>[]): string {
  const stem = stemOf(members[0]?.name ?? '');
  const short = (name: string): string =>
    stemOf(name) === stem && name !== stem ? name.slice(stem.length + 1) : name;
  return members.map(({ name }, index) => (index > 0 ? short(name) : name)).join(', ');
}

/** The rows, with a group's together. One who is down or out of step has a row of their own. */
export function groupedRows<R extends Partial<Row> & { id: string }>(
  { encounter, fight }: Refereed,
  rows: R[],
): R[][] {
  const able = new Set(fight.fighters.filter((one) => isAble(fight, one)).map(({ id }) => id));
  const together = new Map<string, R[]>();
  for (const row of rows) {
    const group = able.has(row.id) ? groupOf(encounter, row.id) : undefined;
    const key = group ? `${group} ${row.place}` : row.id;
    together.set(key, [...(together.get(key) ?? []), row]);
  }
  return [...together.values()];
}

/** Those of this fighter's group whose go it is too, with the fighter. None for one who acts alone. */
export function actingWith(refereed: Refereed, queue: Queue, id: string): Fighter[] {
  if (!groupOf(refereed.encounter, id) || !queue.now.includes(id)) return [];
  const rows = groupedRows(refereed, queue.rows).find((own) => own.some((row) => row.id === id));
  const { note } = rows?.find((row) => row.id === id) ?? {};
  // Where ties are taken one by one, the queue names only the first.
  const due = rows?.filter((row) =>
    queue.now.length > 1 ? queue.now.includes(row.id) : row.note === note,
  );
  const members = (due ?? []).flatMap((row) =>
    refereed.fight.fighters.filter((one) => one.id === row.id),
  );
  return members.length > 1 ? members : [];
}

/** How a tie goes, unless it is only a group acting together. */
export function tieNote(refereed: Refereed, queue: Queue): string | undefined {
  const group = actingWith(refereed, queue, queue.now[0] ?? '');
  return group.length > 0 && group.length >= queue.now.length ? undefined : queue.note;
}
