import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight } from '../../rules/contracts/scene';
import { hexName } from '../../rules/map/grid';
import { type Encounter, seatOf } from '../encounter';
import {
  conditionFacts,
  type Difference,
  differences,
  type Facts,
  sheetDifferences,
} from './differences';
import { afterReport, type Report, type ReportChoices, type Reported } from './report';

/** What taking a report would change, worked out by taking it. */
export function reportDifferences(
  encounter: Encounter,
  fight: Fight,
  reported: Reported,
  report: Report,
  choices: ReportChoices,
): Difference[] {
  const { held, standIn } = reported;
  const before = standIn ?? held;
  const after = afterReport(encounter, reported, report, choices);
  const old = before && seatFacts(encounter, fight, before);
  return [
    ...differences(old, seatFacts(after.encounter, fight, after.fighter)),
    ...(held ? sheetDifferences(held.sheet, after.fighter.sheet) : []),
  ];
}

function seatFacts(encounter: Encounter, fight: Fight, fighter: Fighter): Facts {
  const { map, stage } = encounter;
  const actor = { ...fighter, place: seatOf(encounter, fighter.id)?.place ?? {} };
  const scene = { ...fight, map, fighters: [actor], actor };
  const facts = new Map([['Name', actor.name], ...conditionFacts(scene)]);
  const [row] = stage === 'fighting' ? fight.order.queue(scene).rows : [];
  if (row) facts.set('Place in the turn', [row.place, row.note].filter(Boolean).join(', '));
  const token = map?.tokens[actor.id];
  if (map && token) facts.set('Hex', hexName(map, token.hex));
  return facts;
}
