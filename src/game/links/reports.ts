// A player's report, on the referee's phone.

import type { Fighter } from '../../rules/contracts/fighter';
import { afterFight, familyOf } from '../../rules/registry';
import type { Done } from '../apply';
import { putSeated } from '../commands/seats';
import type { Draft } from '../draft';
import { seatOf } from '../encounter';
import { Refusal, required } from '../refusal';
import { fighterWith, putFighters, type Refereed, refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import { sameOrNamesake } from './board';
import { afterReport, type Report, type ReportChoices, stillCurrent } from './report';
import { goAbove, isForeign, type LinkStanding, standingOfLink, versionOf } from './versions';

export interface ReportPreview extends Refereed {
  standing: LinkStanding;
  /** The character as this phone has it, seated or not. */
  held: Fighter | undefined;
  /** Seated players who may have been standing in for this one. */
  standIns: Fighter[];
  suggested: ReportChoices;
  /** The player has a board that this phone does not remember making. */
  hasLaterBoard: boolean;
}

export function previewReport(snapshot: Snapshot, report: Report): ReportPreview {
  if (!snapshot.encounters.has(report.board.id)) {
    throw new Refusal(
      `This is ${report.name}’s report to the referee. Open it on the phone that runs the fight.`,
    );
  }
  const { encounter, fight } = refereed(snapshot, report.board.id);
  const held = fighterWith(snapshot, report.id);
  const isOfFamily = [report, held ?? report].every(
    ({ sheet }) => sheet.family === familyOf(fight.table),
  );
  if (!isOfFamily) throw new Refusal(`${report.name}’s sheet is not for this table’s rules.`);
  if (held?.kind === 'npc') throw new Refusal('This report is about one of your NPCs.');

  const needsSeat = !report.left && !seatOf(encounter, report.id);
  const standIns = needsSeat ? fight.fighters.filter(({ kind }) => kind !== 'npc') : [];
  const unclaimed = standIns.filter(({ kind }) => kind === 'player');
  return {
    encounter,
    fight,
    standing: standingOfLink(versionOf(report), snapshot.taken.get(report.id)),
    held,
    standIns,
    suggested: {
      standInId: sameOrNamesake(unclaimed, report)?.id,
      ...stillCurrent(encounter, fight, report),
      handsOver: false,
    },
    hasLaterBoard: isForeign(report.board, snapshot.sent.get(encounter.id)),
  };
}

/** The report replaces the tally: nothing is added up, so a hit that both entered counts once. */
export function takeReport(
  draft: Draft,
  { report, choices }: { report: Report; choices: ReportChoices },
): Done {
  const { standing, encounter, held, standIns } = previewReport(draft.now, report);
  if (standing !== 'newer') throw new Refusal('That report is no longer news, so nothing changed.');
  const standIn = standIns.find(({ id }) => id === choices.standInId);
  const after = afterReport(encounter, { held, standIn }, report, choices);
  putSeated(draft, after.encounter);

  const { id, name, kind, sheet, condition } = after.fighter;
  const stored = draft.now.characters.get(id);
  const party = standIn ? retire(draft, standIn) : (stored?.party ?? true);
  const tableId = kind === 'guest' || !stored ? encounter.tableId : stored.tableId;
  draft.put('characters', { id, tableId, name, kind, party, sheet });
  draft.put('conditions', { id, state: condition });
  draft.put('taken', versionOf(report));
  goAbove(draft, { seen: report.board });
  draft.setPhone({ fight: encounter.id });
  const news = report.left ? 'Left the fight' : 'Report taken in';
  return { name: news, who: name, fighterId: id, encounterId: encounter.id };
}

/** A stand-in stays on the phone, but gives up its place in the party. Returns whether it had one. */
function retire(draft: Draft, standIn: Fighter): boolean {
  putFighters(draft, [afterFight(standIn)]);
  const character = required(draft.now.characters.get(standIn.id));
  draft.put('characters', { ...character, party: false });
  return character.party;
}
