// Sets a backup against what a phone holds, in the units that a player thinks in.
import { isSame } from '../rules/core/stored';
import { likeness } from './armoury';
import { isSameContent, overallStanding, type Standing, standingOf } from './history';
import type { PastEntry } from './log';
import { type Address, type Filed, type Kind, keyOf, OF_CHARACTER, type Records } from './records';
import { everyRecord, revisionOf, type Snapshot } from './snapshot';

/** A whole phone, or one character, as it was read from a file. */
export interface Backup {
  firefight: 'backup' | 'character';
  /** What Play and Fight were showing. */
  open: { character?: string | undefined; fight?: string | undefined };
  records: Filed[];
  /** The phone's, when it was made: it knows of every board and report up to that one. */
  revision?: number | undefined;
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

/** A phone referees one table, so the file's and its own are rivals whatever their ids. */
const HOST: Address = { kind: 'hosts', id: 'own' };

/** What phones have told each other. No player writes it: it goes with the wounds it explains. */
export function isBookkeeping(kind: Kind): boolean {
  return ['attacks', 'keys', 'hosts', 'guests', 'incoming', 'answers', 'deeds'].includes(kind);
}

/** Of bookkeeping, the player only chooses between two tables to referee. */
export function isShown({ kind, standing }: Bundle): boolean {
  return !isBookkeeping(kind) || standing === 'diverged';
}

export function keepOf(bundle: Bundle, answers: Answers): Keep {
  const { key, standing, mine, theirs } = bundle;
  if (standing === 'new') return 'theirs';
  if (!isShown(bundle)) return standing === 'same' ? 'mine' : 'theirs';
  const isInFile = (filed: Filed): boolean =>
    isSameContent(filed.record, twinOf(filed, theirs)?.record);
  return answers[key] ?? (standing === 'unreadable' && mine.every(isInFile) ? 'theirs' : 'mine');
}

export function compare(backup: Backup, snapshot: Snapshot): Bundle[] {
  const isWhole = backup.damaged.length + backup.unreadable.length === 0;
  const isLater = (backup.revision ?? 0) > revisionOf(snapshot);
  // A character's file says nothing of any table, and so takes nothing of one away.
  const isAtStake = ({ kind }: Filed): boolean =>
    kind !== 'habits' && (backup.firefight === 'backup' || !isBookkeeping(kind));
  const mine = everyRecord(snapshot).filter(isAtStake);
  return bundlesOf(underMyIds(backup.records, mine), mine, snapshot.unreadable)
    .filter(hasItsOwner)
    .map((bundle) => (isWhole ? bundle : sparingMine(bundle)))
    .map((bundle) => ({ ...bundle, standing: standingOnPhone(bundle, isLater) }));
}

export function bundlesOf(
  theirs: Filed[],
  mine: Filed[] = [],
  unreadable: readonly Address[] = [],
): Bundle[] {
  const ownerOf = owners([...mine, ...theirs]);
  const [theirFight, myFight] = [theirs, mine].map(hostedIn);
  const bundles = new Map<string, Bundle>();
  for (const filed of theirs) {
    const owner = ownerOf(addressOf(filed), subjectOf(filed, theirFight));
    const key = keyOf(owner);
    const bundle = bundles.get(key) ?? emptyBundle(owner);
    bundles.set(key, bundle);
    bundle.theirs.push(filed);
    if (filed.kind === owner.kind) bundle.name = nameIn(filed);
  }
  for (const filed of mine) {
    bundles.get(keyOf(ownerOf(addressOf(filed), subjectOf(filed, myFight))))?.mine.push(filed);
  }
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
  const mayBeLacking = ({ kind, record }: Filed): boolean =>
    ids.includes(record.id) || (isBookkeeping(kind) && kind !== bundle.kind);
  const spared = mine.filter((filed) => mayBeLacking(filed) && !twinOf(filed, theirs));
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

function hostedIn(records: Filed[]): string | undefined {
  return records.find((filed) => filed.kind === 'hosts')?.record.fightId;
}

/** The character or the encounter whose wounds a record of bookkeeping explains. */
function subjectOf({ kind, record }: Filed, fightId: string | undefined): Address | undefined {
  const character = (id: string): Address => ({ kind: 'characters', id });
  if (kind === 'guests') return character(record.id);
  if (kind === 'deeds') return character(record.actorId);
  if (kind === 'incoming' || kind === 'attacks') return character(record.targetId);
  if (kind !== 'answers') return undefined;
  return fightId && !record.incomingId
    ? { kind: 'encounters', id: fightId }
    : character(record.guestId);
}

/** A record whose subject is on neither side stands alone. */
function owners(records: Filed[]): (address: Address, subject?: Address) => Address {
  const present = new Set(records.map((filed) => keyOf(addressOf(filed))));
  const npcs = new Set<string>();
  const seatedIn = new Map<string, string>();
  for (const { kind, record } of records) {
    if (kind === 'characters' && record.kind === 'npc') npcs.add(record.id);
    if (kind === 'encounters') for (const seat of record.seats) seatedIn.set(seat.id, record.id);
  }
  return (address, subject) => {
    const { kind, id } = subject && present.has(keyOf(subject)) ? subject : address;
    if (kind === 'hosts') return HOST;
    if (!OF_CHARACTER.includes(kind)) return { kind, id };
    const encounter = npcs.has(id) ? seatedIn.get(id) : undefined;
    return encounter ? { kind: 'encounters', id: encounter } : { kind: 'characters', id };
  };
}

/** `isLater` says that the file was made after all that this phone has told others. */
function standingOnPhone(bundle: Bundle, isLater: boolean): Bundle['standing'] {
  const { kind, theirs, mine, lost } = bundle;
  if (lost.length > 0) return 'unreadable';
  if (mine.every((filed) => isBookkeeping(filed.kind) && filed.kind !== kind)) return 'new';
  if (kind === 'hosts' && !theirs.some((filed) => twinOf(filed, mine))) return 'diverged';
  const standing = standingBetween(kind, theirs, mine);
  const isNews = (filed: Filed): boolean =>
    isBookkeeping(filed.kind) && !isSame(gistOf(filed), gistOf(twinOf(filed, mine)));
  return standing === 'same' && isLater && theirs.some(isNews) ? 'newer' : standing;
}

/** Without what changes by itself as phones go on talking. */
function gistOf(filed: Filed | undefined): unknown {
  return filed && { ...filed.record, rev: 0, writer: undefined };
}

/** Of two copies of one bundle. Its bookkeeping follows, and has no say. */
export function standingBetween(kind: Kind, allTheirs: Filed[], allMine: Filed[]): Standing {
  const hasSay = (filed: Filed): boolean => !isBookkeeping(filed.kind);
  const [theirs, mine] = [allTheirs.filter(hasSay), allMine.filter(hasSay)];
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
  if (kind === 'boards') return standingOfJoined(record, mine as Records['boards']);
  return standingOf(record, mine);
}

/** The referee numbers the boards. An earlier one is no news, as nobody would go back to it. */
function standingOfJoined(theirs: Records['boards'], mine: Records['boards']): Standing {
  const seatIn = ({ role, characterId, hasLeft = false, live }: Records['boards']): unknown => [
    role,
    characterId,
    hasLeft,
    live?.secret,
  ];
  const lead = (theirs.board?.rev ?? 0) - (mine.board?.rev ?? 0);
  const hasSameSeat = isSame(seatIn(theirs), seatIn(mine));
  const isSameBoard = isSame({ ...theirs.board, rev: 0 }, { ...mine.board, rev: 0 });
  if (hasSameSeat && (lead <= 0 || isSameBoard)) return 'same';
  if (lead === 0) return 'diverged';
  return lead > 0 ? 'newer' : 'older';
}

function nameIn({ kind, record }: Filed): string {
  if (kind === 'armoury') return record.item.name;
  if (kind === 'maps') return record.map.name;
  if (kind === 'hosts') return 'The table that you referee';
  if (kind === 'boards') return record.board?.name ?? '';
  return 'name' in record ? (record.name ?? '') : '';
}

function addressOf({ kind, record }: Filed): Address {
  return { kind, id: record.id };
}
