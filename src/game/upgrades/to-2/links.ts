// Links, from version 1 to 2. A record gets the history that it has in a database or a backup.
import { type Fields, orAsItIs } from '../upgrade';
import { boardOf, deedIdOf, doingOf, type OldTurn } from './boards';
import { loadOf, sheetWithIds } from './ids';
import { contentOf, withHistory } from './records';
import { historyOfCharacter, placeIn, stateOf } from './shapes';

/** A kind that is not here keeps its shape. */
const CONTENTS = new Map<unknown, (old: Fields) => unknown>([
  ['attack', attackOf],
  ['board', boardOf],
  ['report', reportOf],
  ['character', characterOf],
  ['table', (old) => recordOf('tables', old)],
]);

export function upgradeLink(raw: unknown): unknown {
  return orAsItIs(raw, (link: Fields & { kind: string }) => {
    const upgrade = CONTENTS.get(link.kind);
    return upgrade ? { ...link, [link.kind]: upgrade(link[link.kind] as Fields) } : link;
  });
}

function attackOf(old: Fields): Fields {
  const { piercing, ...values } = old.values as Fields;
  if (piercing === undefined) return old;
  return { ...old, values: { ...values, load: 'standard', ...loadOf(piercing, '') } };
}

function reportOf({ board, left, token, ...old }: Fields): Fields {
  const state = old.condition as Fields;
  const turn = board as OldTurn;
  const doing = left ? undefined : doingOf(turn, placeIn(state), token);
  return {
    ...old,
    boardId: turn.id,
    fightId: turn.id,
    hasLeft: left,
    condition: stateOf(state),
    sheet: sheetWithIds(old.sheet as Fields),
    deeds: doing ? [{ id: deedIdOf('report', turn.id, old.id, old.rev), doing }] : [],
  };
}

function characterOf({ rev: _rev, ...old }: Fields): Fields {
  const table = old.table as Fields;
  const sheet = sheetWithIds(old.sheet as Fields);
  return {
    ...old,
    history: historyOfCharacter({ name: old.name, tableId: table.id, sheet }),
    table: recordOf('tables', table),
    condition: recordOf('conditions', { ...(old.condition as Fields), id: old.id }),
    sheet,
  };
}

function recordOf(kind: string, old: Fields): unknown {
  return withHistory(kind, contentOf(kind, old, new Map()), old);
}
