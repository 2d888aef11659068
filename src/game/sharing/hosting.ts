// This phone as the referee whom others join.
import type { Done } from '../apply';
import { unseat } from '../commands/seats';
import type { Draft } from '../draft';
import { newEncounter, seatOf } from '../encounter';
import type { Records } from '../records';
import { required } from '../refusal';
import { fightOf, type Refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import { idOfKey, type Keys, ownKeys, writerOf } from './editions';

export type Host = Records['hosts'];

export function hostOf({ hosts }: Snapshot): Host | undefined {
  // A restore can bring a second. The one that was used last is this phone's.
  return [...hosts.values()].sort((a, b) => b.rev - a.rev)[0];
}

/** An encounter that has been deleted is over. */
export function hostedFight(snapshot: Snapshot, host: Pick<Host, 'fightId' | 'tableId'>): Refereed {
  const encounter = snapshot.encounters.get(host.fightId) ?? {
    ...newEncounter(host.fightId, host.tableId, 'Between fights'),
    stage: 'ended',
  };
  return { encounter, fight: fightOf(snapshot, encounter) };
}

/** Gets ready to sign for a joined board, or for an encounter, which the board then shows. */
export function share(draft: Draft, { id, keys }: { id: string; keys: Keys }): undefined {
  const joined = draft.now.boards.get(id);
  if (!joined) follow(draft, hostOf(draft.now) ?? { id: ownKeys(draft, keys) }, id);
  else if (!joined.keysId) draft.noteLatest('boards', { ...joined, keysId: ownKeys(draft, keys) });
}

export function follow(draft: Draft, host: Pick<Host, 'id'>, fightId: string): void {
  const { tableId } = required(draft.now.encounters.get(fightId));
  draft.noteLatest('hosts', { ...host, fightId, tableId });
}

interface GoingLive {
  relays: string[];
  /** Used for a first link, or a new one. */
  secret: string;
  isNewLink?: boolean;
  address?: string | undefined;
}

export function goLive(draft: Draft, { relays, secret, isNewLink, address }: GoingLive): undefined {
  const host = required(hostOf(draft.now));
  const kept = isNewLink ? undefined : host.live?.secret;
  const live = { relays, secret: kept ?? secret, chosenBy: writerOf(draft.now) };
  draft.noteLatest('hosts', { ...host, live, address });
}

/** The link is kept, and works again at the next Go live. */
export function stopLive(draft: Draft): undefined {
  const host = required(hostOf(draft.now));
  if (host.live)
    draft.noteLatest('hosts', { ...host, live: { ...host.live, chosenBy: undefined } });
}

/** Their key stays out from then on, until the referee lets it back. */
export function setRemoved(
  draft: Draft,
  { id, isRemoved }: { id: string; isRemoved: boolean },
): Done | undefined {
  const guest = required(draft.now.guests.get(id));
  if (draft.now.characters.has(id))
    draft.note('guests', { ...guest, isRemoved, deeds: [], seatedIn: undefined });
  else if (isRemoved) draft.note('guests', { ...guest, isRemoved });
  else draft.forget('guests', id);
  const encounter = draft.now.encounters.get(hostOf(draft.now)?.fightId ?? '');
  if (!isRemoved || !encounter || !seatOf(encounter, id)) return undefined;
  return unseat(draft, { encounterId: encounter.id, id });
}

/** For one who asks to join, and has no seat to lose. */
export function turnAway(draft: Draft, { key, name }: { key: string; name: string }): undefined {
  draft.note('guests', { id: idOfKey(key), rev: 0, key, name, isRemoved: true });
}
