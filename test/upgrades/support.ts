import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { newPhone } from '../support/phone';
import { buildDatabase } from '../support/stored';

export const fixtureText = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
export const fixture = (name) => JSON.parse(fixtureText(name));

/** The app, opened on a database that an earlier run left. */
export async function phoneOn(database) {
  const factory = new IDBFactory();
  await buildDatabase(database, factory);
  const phone = await newPhone(factory);
  await phone.store.loadArmoury();
  await phone.store.audit();
  return phone;
}

/** A database of format 1 with just these rows. */
export function format1(rows) {
  const { version, stores } = fixture('database/version-1');
  for (const [name, store] of Object.entries(stores)) store.rows = rows[name] ?? [];
  return { version, stores };
}

/**
 * The frozen files' weapons and wounds have the usual names, whose ids are their letters.
 * Armour piercing is now a load.
 */
export function withIds(old) {
  return JSON.parse(JSON.stringify(old), (key, value) => {
    if (value?.raises) return withBonus(value);
    if (key === 'gear' && typeof value === 'string') return itemsIn(value);
    if (['skill', 'location'].includes(key)) return value.toLowerCase().replaceAll(' ', '');
    if (!value?.piercing) return value;
    const { piercing, ...rest } = value;
    return piercing === 'half' ? { ...rest, load: 'ap' } : rest;
  });
}

const itemsIn = (text) => (text.match(/.+/g) ?? []).map((name) => ({ name, count: 1 }));

const withBonus = ({ raises, amount, ...boost }) => ({
  ...boost,
  bonuses: [{ to: raises, amount }],
});

/** What was sent is no longer stored. */
export const keptKinds = (kinds) => kinds.filter((kind) => kind !== 'sent');
export const kindNow = (kind) => (kind === 'taken' ? 'guests' : kind);

export function keptBoard({ turn, players, ...board }) {
  const seats = players.map(({ place, heard, ...seat }) => ({
    ...seat,
    rank: place,
    ...(heard && { heard: { rev: heard } }),
  }));
  return { ...board, fightId: board.id, clock: { turn }, players: seats };
}

/** What a record of format 1 must still hold: all but its revision and its place in the turn. */
export function kept(kind, old) {
  const record = withIds(old);
  if (kind === 'attacks') return record;
  if (kind === 'boards') {
    const { own, ...board } = record;
    return {
      id: board.id,
      board: keptBoard(board),
      characterId: own.characterId,
      hasLeft: own.left,
    };
  }
  if (kind === 'taken') return { id: record.id, rev: record.rev };
  const { rev: _rev, ...content } = record;
  if (kind !== 'conditions') return content;
  const { turn: _turn, defending: _defending, ...state } = content.state;
  return { ...content, state };
}
