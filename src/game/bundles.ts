// Sets a backup against what a phone holds, in the units that a player thinks in.
import { likeness } from './armoury';
import { isSameContent, overallStanding, type Standing, standingOf } from './history';
import type { PastEntry } from './log';
import { type Address, type Filed, hasHistory, type Kind, keyOf, OF_CHARACTER } from './records';
import { everyRecord, type Snapshot } from './snapshot';

/** A whole phone, or one character, as it was read from a file. */
export interface Backup {
  firefight: 'backup' | 'character';
  /** What Play and Fight were showing. */
  open: { character?: string | undefined; fight?: string | undefined };
  records: Filed[];
  /** Oldest first. */
  log?: PastEntry[] | undefined;
  /** Records that were spoilt after the file was made, each with its cause. */
  damaged: string[];
  /** Records that the phone itself could not read, and that still cannot be. */
  unreadable: string[];
}

/** Restored whole or not at all: a character with its wounds, an encounter with its NPCs. */
export interface Bundle {
  key: string;
  kind: Kind;
  /** Of the record that the others belong to. */
  id: string;
  name: string;
  theirs: Filed[];
  mine: Filed[];
  /** What the phone holds of it but cannot read. */
  lost: Address[];
  /** The file's copy, beside the phone's. */
  standing: Standing | 'new' | 'unreadable';
}

/** Whose copy stays, of something that both the phone and the file hold. */
export type Keep = 'mine' | 'theirs' | 'both';

/** By bundle. Without an answer, what the phone can read stays. */
export type Answers = Record<string, Keep>;

/** What links have left and reached a phone. No player writes it, so none is asked about it. */
export function isBookkeeping(kind: Kind): boolean {
  return ['attacks', 'keys', 'hosts', 'guests', 'incoming', 'answers', 'deeds'].includes(kind);
}

export function keepOf({ key, kind, standing, mine, theirs }: Bundle, answers: Answers): Keep {
  if (standing === 'new') return 'theirs';
  if (isBookkeeping(kind) && standing === 'newer') return 'theirs';
  const isInFile = (filed: Filed): boolean =>
    isSameContent(filed.record, twinOf(filed, theirs)?.record);
  return answers[key] ?? (standing === 'unreadable' && mine.every(isInFile) ? 'theirs' : 'mine');
}

export function compare(backup: Backup, snapshot: Snapshot): Bundle[] {
  const isWhole = backup.damaged.length + backup.unreadable.length === 0;
  const mine = everyRecord(snapshot).filter(({ kind }) => kind !== 'habits');
  return bundlesOf(underMyIds(backup.records, mine), mine, snapshot.unreadable)
    .filter(hasItsOwner)
    .map((bundle) => (isWhole ? bundle : sparingMine(bundle)))
    .map((bundle) => ({ ...bundle, standing: standingOnPhone(bundle) }));
}

export function bundlesOf(
  theirs: Filed[],
  mine: Filed[] = [],
  unreadable: readonly Address[] = [],
): Bundle[] {
  const ownerOf = owners([...mine, ...theirs]);
  const bundles = new Map<string, Bundle>();
  for (const filed of theirs) {
    const owner = ownerOf(addressOf(filed));
    const key = keyOf(owner);
    const bundle = bundles.get(key) ?? emptyBundle(owner);
    bundles.set(key, bundle);
    bundle.theirs.push(filed);
    if (filed.kind === owner.kind) bundle.name = nameIn(filed);
  }
  for (const filed of mine) bundles.get(keyOf(ownerOf(addressOf(filed))))?.mine.push(filed);
  for (const address of unreadable) bundles.get(keyOf(ownerOf(address)))?.lost.push(address);
  return [...bundles.values()];
}

/** Two phones that took in the same pack, or saved the same map, gave it different ids. */
function underMyIds(theirs: Filed[], mine: Filed[]): Filed[] {
  const copies = new Map(mine.map((filed) => [contentKeyOf(filed), filed]));
  copies.delete(undefined);
  const ids = new Set(mine.map((filed) => keyOf(addressOf(filed))));
  return theirs.map((filed) => {
    const isKnown = ids.has(keyOf(addressOf(filed)));
    return (!isKnown && copies.get(contentKeyOf(filed))) || filed;
  });
}

function contentKeyOf({ kind, record }: Filed): string | undefined {
  if (kind === 'armoury') return likeness(record);
  return kind === 'maps' ? JSON.stringify(record.map) : undefined;
}

/** Wounds without their character would replace a whole character with nothing. */
export function hasItsOwner({ kind, theirs }: Bundle): boolean {
  return theirs.some((filed) => filed.kind === kind);
}

/** What a damaged file lacks may be what was damaged, so the phone's own stands in for it. */
function sparingMine(bundle: Bundle): Bundle {
  const { theirs, mine } = bundle;
  const seats = theirs.flatMap(({ kind, record }) => (kind === 'encounters' ? record.seats : []));
  const ids = [bundle.id, ...seats.map(({ id }) => id)];
  const spared = mine.filter((filed) => ids.includes(filed.record.id) && !twinOf(filed, theirs));
  const lost = bundle.lost.filter((address) =>
    theirs.some((filed) => keyOf(addressOf(filed)) === keyOf(address)),
  );
  return { ...bundle, theirs: [...theirs, ...spared], lost };
}

/** The record of the same kind and id as `filed`. */
function twinOf(filed: Filed, among: Filed[]): Filed | undefined {
  return among.find(({ kind, record }) => kind === filed.kind && record.id === filed.record.id);
}

function emptyBundle(owner: Address): Bundle {
  return { ...owner, key: keyOf(owner), name: '', theirs: [], mine: [], lost: [], standing: 'new' };
}

function owners(records: Filed[]): (address: Address) => Address {
  const npcs = new Set<string>();
  const seatedIn = new Map<string, string>();
  for (const { kind, record } of records) {
    if (kind === 'characters' && record.kind === 'npc') npcs.add(record.id);
    if (kind === 'encounters') for (const seat of record.seats) seatedIn.set(seat.id, record.id);
  }
  return ({ kind, id }) => {
    if (!OF_CHARACTER.includes(kind)) return { kind, id };
    const encounter = npcs.has(id) ? seatedIn.get(id) : undefined;
    return encounter ? { kind: 'encounters', id: encounter } : { kind: 'characters', id };
  };
}

function standingOnPhone({ kind, theirs, mine, lost }: Bundle): Bundle['standing'] {
  if (lost.length > 0) return 'unreadable';
  return mine.length === 0 ? 'new' : standingBetween(kind, theirs, mine);
}

/** Of two copies of one bundle. */
export function standingBetween(kind: Kind, theirs: Filed[], mine: Filed[]): Standing {
  const shared = theirs.flatMap((filed) => {
    const twin = twinOf(filed, mine);
    return twin ? [standingOfRecord(filed, twin)] : [];
  });
  // An NPC that only one of them has was added or removed, and the encounter knows which.
  if (kind === 'encounters' && overallStanding(shared) !== 'same') return overallStanding(shared);
  // A character's file has no seat in it, and is no older for that.
  const missingFrom = (others: Filed[], records: Filed[]): Filed[] =>
    records.filter((filed) => filed.kind !== 'loneSeats' && !twinOf(filed, others));
  const onlyTheirs = missingFrom(mine, theirs).map(() => 'newer' as const);
  const onlyMine = missingFrom(theirs, mine).map(() => 'older' as const);
  return overallStanding([...shared, ...onlyTheirs, ...onlyMine]);
}

function standingOfRecord({ kind, record }: Filed, { record: mine }: Filed): Standing {
  if (hasHistory(kind) || isSameContent(record, mine)) return standingOf(record, mine);
  // One phone alone numbers each link.
  const lead = 'rev' in record && 'rev' in mine ? record.rev - mine.rev : 0;
  if (lead === 0) return 'diverged';
  return lead > 0 ? 'newer' : 'older';
}

function nameIn({ kind, record }: Filed): string {
  if (kind === 'armoury') return record.item.name;
  if (kind === 'maps') return record.map.name;
  if (kind === 'boards') return record.board?.name ?? '';
  return 'name' in record ? (record.name ?? '') : '';
}

function addressOf({ kind, record }: Filed): Address {
  return { kind, id: record.id };
}
