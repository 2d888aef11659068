// The one door for a file or a paste: works out what it is, and reads all that it can of it.
import { type BackupFile, isBackup, readBackup } from '../backup/format';
import { holdsLink } from '../links/find';
import { type Arrival, arrivalOf } from './arrival';
import { campaignCharacter, npcTemplate, statBlockOf } from './datafort';
import { isPlayerSave, playerSave } from './datafort-save';
import { type Refused, readDocuments, refused, TOO_MANY } from './documents';
import { entriesIn } from './entries';
import type { Found } from './found';
import { actor, isActor } from './foundry-actor';
import { otherJson } from './guess';
import type { Haul } from './haul';
import { isObject, nameIn } from './loose';
import { isItem, readItems } from './pack';
import { Remarks } from './remarks';
import { hasStats } from './stats';
import { tablesInJson, tablesInText } from './tables/find';
import { readTables } from './tables/read';
import { Unread } from './unread';

const MAX_CHARACTERS = 500;

/** Far more than any message that carries a link. */
const LONGEST_MESSAGE = 100_000;

export type Recognised = Haul | BackupFile | { type: 'link'; text: string } | Refused;

export function recognise(text: string): Recognised {
  const read = readDocuments(text);
  const tables = read.type === 'refused' ? tablesInText(text) : tablesInJson(read.documents);
  if (tables) return Array.isArray(tables) ? readTables(tables) : tables;
  if (read.type === 'refused') {
    const isMessage = text.length <= LONGEST_MESSAGE && !/^\s*\{/.test(text);
    return isMessage && holdsLink(text) ? { type: 'link', text } : read;
  }
  const backup = read.documents.find(isBackup);
  if (backup) {
    const isAlone = read.documents.length + read.badLines.length === 1;
    return isAlone
      ? readBackup(backup)
      : refused('It holds a Firefight file and more. Import each by itself.');
  }

  const remarks = new Remarks();
  const entries = entriesIn(read.documents, isKnown, remarks);
  if (!entries) return refused(TOO_MANY);
  const people = entries.filter(readerFor);
  const items = entries.filter((entry) => !readerFor(entry) && isItem(entry));
  if (people.length + items.length === 0) return refused(otherJson(read.documents[0]));
  if (people.length > MAX_CHARACTERS) {
    return refused(`It holds more than ${MAX_CHARACTERS} characters, the most read at once.`);
  }

  for (const line of read.badLines) remarks.leftOut.push(`Line ${line} is damaged or cut off.`);
  const unknown = entries.filter((entry) => !isKnown(entry));
  for (const entry of unknown) remarks.leftOut.push(unknownEntry(entry));
  if (text.includes('\uFFFD')) {
    remarks.needed.push('Some letters could not be read. Save the file as UTF-8 to keep them.');
  }
  const characters = people.flatMap((person) => characterOf(person) ?? []);
  return { type: 'haul', characters, items: readItems(items, remarks), remarks };
}

function characterOf(document: unknown): Arrival | undefined {
  const unread = new Unread();
  const found = readerFor(document)?.(unread.watch(document));
  const arrival = found && arrivalOf(found);
  arrival?.remarks.leftOut.push(...unread.lines());
  return arrival;
}

function readerFor(document: unknown): ((document: unknown) => Found) | undefined {
  if (isActor(document)) return actor;
  if (isPlayerSave(document)) return playerSave;
  if (hasStats(statBlockOf(document))) return campaignCharacter;
  return hasStats(document) ? npcTemplate : undefined;
}

function isKnown(document: unknown): boolean {
  return isObject(document) && (readerFor(document) !== undefined || isItem(document));
}

function unknownEntry(entry: unknown): string {
  const name = isObject(entry) && nameIn(entry);
  return `${name || 'An entry'} is not a character or an item that Firefight knows.`;
}
