// A player's report, on the referee's phone.
import { sameOrNamesake } from '../../encounter/board';
import type { Character } from '../../encounter/character';
import { MAX_SEATS, seatOf } from '../../encounter/encounter';
import { afterReport, type Report, type ReportChoices, stillCurrent } from '../../encounter/report';
import { atRest } from '../../encounter/turns';
import { isForeign, type Standing, standingOf, versionOf } from '../../exchange/links/merge';
import { familyOf } from '../../rules/catalogue';
import type { Fighter } from '../../rules/fighter';
import type { Gesture } from '../commit';
import type { Draft } from '../draft';
import { prefer } from '../preferences';
import type { Reader } from '../reader';
import { Refusal } from '../refusal';
import { putFighters, type Refereed, readFighters, readRefereed } from '../scenes';
import { goAbove } from './own-board';

export interface ReportPreview extends Refereed {
  standing: Standing;
  /** The character as this phone has it, seated or not. */
  held: Fighter | undefined;
  /** Seated players who may have been standing in for this one. */
  standIns: Fighter[];
  suggested: ReportChoices;
  /** The player has a board that this phone does not remember making. */
  hasLaterBoard: boolean;
}

export async function previewReport(reader: Reader, report: Report): Promise<ReportPreview> {
  if (!(await reader.get('encounters', report.board.id))) {
    throw new Refusal(
      `This is ${report.name}’s report to the referee. Open it on the phone that runs the fight.`,
    );
  }
  const refereed = await readRefereed(reader, report.board.id);
  const { encounter, fight } = refereed;
  const [held] = await readFighters(reader, [report.id]);
  const isOfFamily = [report, held ?? report].every(
    ({ sheet }) => sheet.family === familyOf(fight.table),
  );
  if (!isOfFamily) throw new Refusal(`${report.name}’s sheet is not for this table’s rules.`);
  if (held?.kind === 'npc') throw new Refusal('This report is about one of your NPCs.');

  const needsSeat = !report.left && !seatOf(encounter, report.id);
  const standIns = needsSeat ? fight.fighters.filter(({ kind }) => kind !== 'npc') : [];
  const unclaimed = standIns.filter(({ kind }) => kind === 'player');
  return {
    ...refereed,
    standing: standingOf(versionOf(report), await reader.get('taken', report.id)),
    held,
    standIns,
    suggested: {
      standInId: sameOrNamesake(unclaimed, report)?.id,
      ...stillCurrent(encounter, fight, report),
      handsOver: false,
    },
    hasLaterBoard: isForeign(report.board, await reader.get('sent', encounter.id)),
  };
}

/** The report replaces the tally: nothing is added up, so a hit that both entered counts once. */
export function takeReport(report: Report, choices: ReportChoices): Gesture {
  return async (draft) => {
    const { standing, encounter, fight, held, standIns } = await previewReport(draft, report);
    if (standing !== 'newer')
      throw new Refusal('That report is no longer news, so nothing changed.');
    const standIn = standIns.find(({ id }) => id === choices.standInId);
    const after = afterReport(encounter, { held, standIn }, report, choices);
    if (after.encounter.seats.length > MAX_SEATS) {
      throw new Refusal(`An encounter holds ${MAX_SEATS} combatants at most.`);
    }

    const { id, name, kind, sheet, condition } = after.fighter;
    const stored = await draft.get('characters', id);
    const party = standIn ? await retire(draft, standIn, fight) : (stored?.party ?? true);
    const tableId = kind === 'guest' || !stored ? encounter.tableId : stored.tableId;
    const character: Character = { id, rev: 0, tableId, name, kind, party, sheet };
    draft.put('characters', character);
    draft.put('conditions', { id, rev: 0, state: condition });
    draft.put('encounters', after.encounter);
    draft.adopt('taken', versionOf(report));
    await goAbove(draft, report.board);
    await prefer('fight', encounter.id);
    const news = report.left ? 'Left the fight' : 'Report taken in';
    return { name: news, who: name, fighterId: id, encounterId: encounter.id };
  };
}

/** Even an old report says which board its player has, and the next board must reach them. */
export function answerOldReport(report: Report): Gesture {
  return async (draft) => {
    await goAbove(draft, report.board);
    return undefined;
  };
}

/** A stand-in stays on the phone, but gives up its place in the party. Resolves to whether it had one. */
async function retire(draft: Draft, standIn: Fighter, fight: Refereed['fight']): Promise<boolean> {
  const character = await draft.require('characters', standIn.id);
  await putFighters(draft, fight, [atRest(standIn)]);
  draft.put('characters', { ...character, party: false });
  return character.party;
}
