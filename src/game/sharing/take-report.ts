// A player's report, on the referee's phone.

import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight } from '../../rules/contracts/scene';
import { keepTokens, withToken } from '../../rules/map/placing';
import { afterFight, familyOf } from '../../rules/registry';
import type { Done } from '../apply';
import { nameOf } from '../character';
import { putSeated, seatCharacters, unseat } from '../commands/seats';
import type { Draft } from '../draft';
import { type Encounter, seatOf } from '../encounter';
import {
  conditionFacts,
  type Difference,
  differences,
  type Facts,
  sheetDifferences,
} from '../links/differences';
import { Refusal, required } from '../refusal';
import { withoutSeats } from '../roster';
import { fighterWith, putFighters, type Refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import { forgetOldAnswers } from './answers';
import { isNamesake } from './board';
import { wholeSheet } from './combat-numbers';
import type { Keys } from './editions';
import { hostedFight, hostOf, share } from './hosting';
import { noteRivalBoard } from './own-board';
import type { Report } from './report';

/** More can join, with a tap for each. */
const PLAYERS_LET_IN = 12;

/** `key` has signed it. A report from before there were keys has none. */
export interface Signed {
  report: Report;
  key?: string | undefined;
}

export interface ReportPreview extends Refereed {
  /** Why it waits for the referee's tap, even where it comes by the live link. */
  doubt: string | undefined;
  /** It is signed with the key that the seat is bound to. */
  isKnown: boolean;
  /** The character as this phone has it, seated or not. */
  held: Fighter | undefined;
  /** Those on paper, whose seat a newcomer might take. */
  standIns: Fighter[];
}

/** Throws a `Refusal` for a report that must change nothing. */
export function previewReport(snapshot: Snapshot, { report, key }: Signed): ReportPreview {
  const name = nameOf(report);
  const refereed = fightFor(snapshot, report);
  const held = fighterWith(snapshot, report.id);
  const family = familyOf(refereed.fight.table);
  if ([report, held ?? report].some(({ sheet }) => sheet.family !== family)) {
    throw new Refusal(`${name}’s sheet is not for this table’s rules.`);
  }
  if (held?.kind === 'npc') throw new Refusal('This report is about one of your NPCs.');

  const guest = snapshot.guests.get(report.id);
  const guests = [...snapshot.guests.values()];
  if (guests.some((one) => one.isRemoved && key && one.key === key)) {
    throw new Refusal(`You have removed ${name}. To let them back, open Share.`);
  }
  const isKnown = key !== undefined && guest?.key === key;
  if (guest && guest.key === key) {
    const isStale = report.rev < guest.rev || (report.rev === guest.rev && held !== undefined);
    const hasTakenOver = report.writer === guest.writer || (report.above ?? 0) >= guest.rev;
    if (isStale || !hasTakenOver) throw new Refusal(report.rev === guest.rev ? TAKEN : OLD);
  }

  const present = guests.filter((one) => one.key && !one.isRemoved && !one.hasLeft);
  const doubts = [
    held?.kind === 'player' && `${name} is one of this phone’s own characters.`,
    guest?.key && !isKnown && `${name}’s seat belongs to another phone.`,
    !isKnown && present.some((one) => one.key === key) && 'That phone has a seat already.',
    !isKnown &&
      present.length >= PLAYERS_LET_IN &&
      `${present.length} players have joined already.`,
  ];
  const isSeated = seatOf(refereed.encounter, report.id) !== undefined;
  const onPaper = refereed.fight.fighters.filter(({ kind }) => kind === 'player');
  return {
    ...refereed,
    doubt: doubts.find((doubt) => typeof doubt === 'string'),
    isKnown,
    held,
    standIns: isSeated || report.hasLeft ? [] : onPaper,
  };
}

const TAKEN = 'This report has already been taken in. Nothing was changed.';
const OLD =
  'This link is old: you already have a later report. Nothing was changed. If they have only just made it, share the board with them and have them report again.';

function fightFor(snapshot: Snapshot, report: Report): Refereed {
  const host = hostOf(snapshot);
  if (host?.id === report.boardId) return hostedFight(snapshot, host);
  const encounter = snapshot.encounters.get(report.fightId);
  if (encounter) return hostedFight(snapshot, { ...encounter, fightId: encounter.id });
  throw new Refusal(
    `This is ${nameOf(report)}’s report to the referee. Open it on the phone that runs the fight.`,
  );
}

/** What taking a report would change in the referee's tally. */
export function reportDifferences(
  fight: Fight,
  held: Fighter | undefined,
  report: Report,
): Difference[] {
  const sheet = wholeSheet(report.sheet, held?.sheet);
  const facts = (actor: Fighter): Facts =>
    new Map([['Name', actor.name], ...conditionFacts({ ...fight, fighters: [actor], actor })]);
  return [
    ...differences(held && facts(held), facts({ ...report, kind: 'guest', sheet, place: {} })),
    ...(held?.id === report.id ? sheetDifferences(held.sheet, sheet) : []),
  ];
}

/** It replaces the last. A report is the player's own, so the referee's Undo leaves it alone. */
export function noteReport(draft: Draft, { report, key }: Signed): void {
  const { encounter, held } = previewReport(draft.now, { report, key });
  const { id, rev, writer, name, hasLeft, deeds } = report;
  const { party = true, history } = draft.now.characters.get(id) ?? {};
  const sheet = wholeSheet(report.sheet, held?.sheet);
  const character = {
    id,
    history,
    tableId: encounter.tableId,
    name,
    kind: 'guest',
    party,
    sheet,
  } as const;
  // One of this phone's own characters is handed over by a tap, which can be undone.
  const keep = held?.kind === 'player' ? 'put' : 'note';
  draft[keep]('characters', character);
  draft[keep]('conditions', { id, state: report.condition });

  const seatedIn = draft.now.guests.get(id)?.seatedIn;
  const guest = { id, rev, writer, key, hasLeft, seatedIn, deeds };
  draft[keep]('guests', guest);
  forgetOldAnswers(draft, guest);
  if (report.boardBy) noteRivalBoard(draft, { edition: report.boardBy });
}

interface Admission extends Signed {
  /** The player on paper whose seat they take. */
  standInId?: string | undefined;
  keys: Keys;
}

/** The referee's tap, for a newcomer by link or for a report that is in doubt. */
export function admit(draft: Draft, { report, key, standInId, keys }: Admission): Done {
  const { encounter } = previewReport(draft.now, { report, key });
  if (draft.now.encounters.has(encounter.id)) share(draft, { id: encounter.id, keys });
  // A phone plays one character at a time.
  for (const other of draft.now.guests.values()) {
    if (key && other.key === key && other.id !== report.id) {
      draft.note('guests', { ...other, hasLeft: true });
    }
  }
  noteReport(draft, { report, key });
  draft.setPhone({ fight: encounter.id });
  const { id } = report;
  if (standInId) return takeStandInsSeat(draft, { encounterId: encounter.id, id, standInId });
  const taken = { name: 'Report taken in', who: nameOf(report), encounterId: encounter.id };
  return seatGuests(draft) ?? taken;
}

/** Seats each player once in each encounter, and unseats one who has left. One at a time. */
export function seatGuests(draft: Draft): Done | undefined {
  const { encounter, fight } = hostedFight(draft.now, required(hostOf(draft.now)));
  const encounterId = encounter.id;
  if (encounter.stage === 'ended') return undefined;
  for (const guest of draft.now.guests.values()) {
    const { id, key, hasLeft, isRemoved, seatedIn, deeds } = guest;
    const character = draft.now.characters.get(id);
    const canPlay = character?.kind === 'guest' && character.sheet.family === familyOf(fight.table);
    const belongsIn = hasLeft ? undefined : encounterId;
    if (isRemoved || !canPlay || !(key || deeds) || seatedIn === belongsIn) continue;
    draft.note('guests', { ...guest, seatedIn: belongsIn });
    const name = nameOf(character);
    if (hasLeft && seatOf(encounter, id)) {
      return { ...unseat(draft, { encounterId, id }), name: `${name} left` };
    }
    if (!hasLeft && !seatOf(encounter, id)) {
      return { ...seatCharacters(draft, { encounterId, ids: [id] }), name: `${name} joined` };
    }
  }
  return undefined;
}

export function standInFor(
  snapshot: Snapshot,
  among: Fighter[],
  player: { id: string; name: string },
): Fighter | undefined {
  const stored = snapshot.characters.get(player.id) ?? player;
  return among.find(({ id, kind }) => {
    const character = snapshot.characters.get(id);
    return kind === 'player' && character && isNamesake(character, stored);
  });
}

/** The stand-in stays on the phone, out of the fight and the party. */
export function takeStandInsSeat(
  draft: Draft,
  { encounterId, id, standInId }: { encounterId: string; id: string; standInId: string },
): Done {
  const encounter = required(draft.now.encounters.get(encounterId));
  const standIn = required(draft.now.characters.get(standInId));
  required(seatOf(encounter, standInId));
  putSeated(draft, handOverSeat(withoutSeats(encounter, [id]), standInId, id));
  putFighters(draft, [afterFight(required(fighterWith(draft.now, standInId)))]);
  draft.put('characters', { ...standIn, party: false });
  draft.note('guests', { ...required(draft.now.guests.get(id)), seatedIn: encounterId });
  const who = nameOf(required(draft.now.characters.get(id)));
  return { name: `Took the seat of ${nameOf(standIn)}, on paper`, who, encounterId };
}

function handOverSeat(encounter: Encounter, standInId: string, id: string): Encounter {
  const seats = encounter.seats.map((seat) => (seat.id === standInId ? { ...seat, id } : seat));
  const token = encounter.map?.tokens[standInId];
  if (!encounter.map || !token) return { ...encounter, seats };
  const seated = seats.map((seat) => seat.id);
  return { ...encounter, seats, map: keepTokens(withToken(encounter.map, id, token), seated) };
}
