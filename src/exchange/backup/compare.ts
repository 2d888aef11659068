// Sets a backup against what a phone holds, in the units that a player thinks in.
import { likeness } from '../armoury';
import { nameIn } from '../import/loose';
import type { Kind } from '../records';
import type { Backup, Filed } from './format';

/**
 * Revisions count edits, and cannot show that one copy came from the other: a backup that is
 * `ahead` may still lack an edit made here. So every standing but `new` and `same` is a question.
 */
export type Standing = 'new' | 'same' | 'ahead' | 'behind' | 'diverged' | 'unreadable';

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
  standing: Standing;
}

interface Address {
  kind: Kind;
  id: string;
}

export function compare(backup: Backup, mine: Filed[], unreadable: Address[]): Bundle[] {
  const isWhole = backup.damaged.length + backup.unreadable.length === 0;
  return bundlesOf(underMyIds(backup.records, mine), mine, unreadable)
    .filter(hasItsOwner)
    .map((bundle) => (isWhole ? bundle : sparingMine(bundle)))
    .map((bundle) => ({ ...bundle, standing: standingOf(bundle) }));
}

export function bundlesOf(
  theirs: Filed[],
  mine: Filed[] = [],
  unreadable: Address[] = [],
): Bundle[] {
  const ownerOf = owners([...mine, ...theirs]);
  const bundles = new Map<string, Bundle>();
  for (const filed of theirs) {
    const owner = ownerOf(addressOf(filed));
    const key = keyOf(owner);
    const bundle = bundles.get(key) ?? emptyBundle(owner);
    bundles.set(key, bundle);
    bundle.theirs.push(filed);
    if (filed.kind === owner.kind) bundle.name = nameIn(filed.record);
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
export function twinOf(filed: Filed, among: Filed[]): Filed | undefined {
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
    if (kind !== 'characters' && kind !== 'conditions') return { kind, id };
    const encounter = npcs.has(id) ? seatedIn.get(id) : undefined;
    return encounter ? { kind: 'encounters', id: encounter } : { kind: 'characters', id };
  };
}

function standingOf({ theirs, mine, lost }: Bundle): Standing {
  if (lost.length > 0) return 'unreadable';
  if (mine.length === 0) return 'new';
  const theirLeads = leads(theirs, mine);
  const myLeads = leads(mine, theirs);
  if (theirLeads.length + myLeads.length === 0) return 'same';
  if (theirLeads.every((lead) => lead > 0) && myLeads.every((lead) => lead < 0)) return 'ahead';
  if (myLeads.every((lead) => lead > 0) && theirLeads.every((lead) => lead < 0)) return 'behind';
  return 'diverged';
}

/** For each record that `others` lack or hold differently, how many revisions it is ahead. */
function leads(records: Filed[], others: Filed[]): number[] {
  return records.flatMap((filed) => {
    const twin = twinOf(filed, others);
    if (twin && contentOf(twin) === contentOf(filed)) return [];
    return [filed.record.rev - (twin?.record.rev ?? -1)];
  });
}

/** Checked records have their keys in the schema's order. */
function contentOf({ record }: Filed): string {
  return JSON.stringify({ ...record, rev: 0 });
}

function addressOf({ kind, record }: Filed): Address {
  return { kind, id: record.id };
}

function keyOf({ kind, id }: Address): string {
  return `${kind}/${id}`;
}
