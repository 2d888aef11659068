// The backup file. One character as a file is the same thing with fewer records in it.

import { strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Backup } from '../../game/bundles';
import { check, checkRecord } from '../../game/check';
import { type Filed, FORMAT, KINDS, type Kind } from '../../game/records';
import { recordsFrom } from '../../game/upgrades';
import { counted } from '../../rules/core/numbers';
import { Count, whole } from '../../rules/core/schema';
import { MAX_BYTES, type Refused, readDocuments, refused } from '../import/documents';
import { at, clipped, isObject, nameIn } from '../import/loose';
import type { Contents } from './contents';
import { entriesIn, type Page, pagesWithin, readLog, Time } from './log';

const ByKind = v.record(v.string(), v.array(v.unknown()));

const FileSchema = v.object({
  firefight: v.picklist(['backup', 'character']),
  format: whole({ min: 1, max: FORMAT }),
  /** It is only shown: no record is chosen by a clock. */
  made: Time,
  /** What Play and Fight were showing. */
  open: v.object({ character: v.optional(v.string()), fight: v.optional(v.string()) }),
  revision: v.optional(Count),
  records: ByKind,
  /** Records that failed their check on the phone, as they were stored. */
  unreadable: ByKind,
  log: v.optional(v.array(v.unknown()), []),
});

export interface BackupFile extends Backup {
  type: 'backup';
  made: number;
}

export interface Written {
  text: string;
  /** How many of the log's oldest entries there was no room for. */
  leftOut: number;
}

export function writeBackup(contents: Contents, made: number): Written {
  const { firefight, open, revision, log = [] } = contents;
  const records = byKind(contents.records.map(({ kind, record }) => ({ kind, raw: record })));
  const unreadable = byKind(contents.unreadable);
  const textWith = (pages: Page[]): string => {
    const file = { firefight, format: FORMAT, made, open, revision, records, unreadable };
    return JSON.stringify({ ...file, log: pages.map(({ text }) => text) });
  };
  const pages = pagesWithin(MAX_BYTES - strToU8(textWith([])).length, log);
  return { text: textWith(pages), leftOut: entriesIn(log) - entriesIn(pages) };
}

function byKind(stored: readonly { kind: Kind; raw: unknown }[]): Record<string, unknown[]> {
  const lists: Record<string, unknown[]> = {};
  for (const { kind, raw } of stored) {
    lists[kind] ??= [];
    lists[kind].push(raw);
  }
  return lists;
}

export function isBackup(document: unknown): boolean {
  return isObject(document) && 'firefight' in document && 'format' in document;
}

export function readBackupText(text: string): BackupFile | Refused {
  const read = readDocuments(text);
  if (read.type === 'refused') return read;
  const backup = read.documents.find(isBackup);
  return backup
    ? readBackup(backup)
    : refused('It is JSON, but not a Firefight backup. Other tools’ files go in at Import.');
}

export function readBackup(document: unknown): BackupFile | Refused {
  const format = at(document, 'format');
  if (v.is(Count, format) && format > FORMAT) {
    return refused(`A newer Firefight made it (format ${format}). Update the app, then try again.`);
  }
  const file = check(FileSchema, document);
  if (!file.ok) return refused(`It is damaged. ${file.reason}`);

  const { firefight, made, open, revision } = file.value;
  const found = new Map<string, Filed>();
  const damaged = checkAll(recordsFrom(file.value.format, file.value.records), found);
  const unreadable = checkAll(recordsFrom(file.value.format, file.value.unreadable), found);
  if (found.size === 0 && damaged.length > 0) return refused(`It is damaged. ${damaged[0]}`);
  const records = [...found.values()];
  const { log, faults } = readLog(file.value.log);
  damaged.push(...faults);
  return { type: 'backup', firefight, made, open, revision, records, log, damaged, unreadable };
}

const MAX_FAULTS = 1000;

/** Adds the sound records to `found`, and returns what is wrong with the others. */
function checkAll(byKind: Record<string, unknown[]>, found: Map<string, Filed>): string[] {
  const faults: string[] = [];
  for (const [name, list] of Object.entries(byKind)) {
    const kind = KINDS.find((known) => known === name);
    if (!kind) {
      faults.push(`${counted(list.length, 'record')} of an unknown kind, “${clipped(name)}”.`);
      continue;
    }
    for (const raw of list) {
      if (faults.length >= MAX_FAULTS) return [...faults, 'Reading stopped here.'];
      const fault = fileRecord(kind, raw, found);
      const label = nameIn(raw) || nameIn(raw, 'id') || 'A record';
      if (fault) faults.push(`${label}, in ${kind}: ${fault}`);
    }
  }
  return faults;
}

function fileRecord(kind: Kind, raw: unknown, found: Map<string, Filed>): string | undefined {
  const checked = checkRecord(kind, raw);
  if (!checked.ok) return checked.reason;
  const key = `${kind}/${checked.value.id}`;
  if (found.has(key)) return 'It is in the file twice.';
  found.set(key, { kind, record: checked.value } as Filed);
  return undefined;
}
