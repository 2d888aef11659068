// The one door for a file or a paste: works out what it is, and reads all that it can of it.
import type { ArmouryItem } from '../../game/armoury';
import { type BackupFile, isBackup, readBackup } from '../backup/format';
import { holdsLink } from '../links/find';
import { type Arrival, arrivalOf } from './arrival';
import { readBlocks } from './blocks/read';
import { campaignCharacter, npcTemplate, statBlockOf } from './datafort';
import { isPlayerSave, playerSave } from './datafort-save';
import {
  MAX_CHARACTERS,
  type Refused,
  readDocuments,
  refused,
  TOO_MANY,
  TOO_MANY_CHARACTERS,
} from './documents';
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

/** Far more than any message that carries a link. */
const LONGEST_MESSAGE = 100_000;

/** Broken JSON, markup or no text at all: its own message helps more than half a character. */
const NOT_TYPED = /^\s*(```\w*\s*)?(\{|\[\s*[{["]|<|%PDF)|\0/;

export type Recognised = Haul | BackupFile | { type: 'link'; text: string } | Refused;

/** The armoury has the numbers for what a stat block only names. */
export function recognise(text: string, armoury: Iterable<ArmouryItem> = []): Recognised {
  const read = readDocuments(text);
  if (read.type === 'refused') return typedText(text, armoury) ?? read;
  const tables = tablesInJson(read.documents);
  if (tables) return Array.isArray(tables) ? readTables(tables) : tables;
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
  if (people.length > MAX_CHARACTERS) return refused(TOO_MANY_CHARACTERS);

  for (const line of read.badLines) remarks.leftOut.push(`Line ${line} is damaged or cut off.`);
  const unknown = entries.filter((entry) => !isKnown(entry));
  for (const entry of unknown) remarks.leftOut.push(unknownEntry(entry));
  const characters = people.flatMap((person) => characterOf(person) ?? []);
  return withEncodingChecked(
    { type: 'haul', characters, items: readItems(items, remarks), remarks },
    text,
  );
}

function typedText(text: string, armoury: Iterable<ArmouryItem>): Recognised | undefined {
  const isMessage = text.length <= LONGEST_MESSAGE && !/^\s*\{/.test(text);
  // A table's notes may name stats, while stats above its headings make it no table.
  const tables = tablesInText(text);
  if (tables) return Array.isArray(tables) ? readTables(tables) : tables;
  const blocks = NOT_TYPED.test(text.slice(0, 2000)) ? undefined : readBlocks(text, armoury);
  if (blocks) return blocks.type === 'haul' ? withEncodingChecked(blocks, text) : blocks;
  return isMessage && holdsLink(text) ? { type: 'link', text } : undefined;
}

function withEncodingChecked(haul: Haul, text: string): Haul {
  if (text.includes('\uFFFD')) {
    haul.remarks.needed.push(
      'Some letters could not be read. Save the file as UTF-8 to keep them.',
    );
  }
  return haul;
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
