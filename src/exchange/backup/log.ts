// The log in a backup. As plain JSON a campaign's would outgrow a file, so it goes in deflated pages.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { LogEntry, PastEntry } from '../../game/log';
import { counted } from '../../rules/core/numbers';
import { ValuesSchema, whole } from '../../rules/core/schema';
import { fromBase64Url, inflated, toBase64Url } from '../deflate';
import { parseJson } from '../json';

export const PAGE_ENTRIES = 250;
const MAX_PAGES = 800;
/** Of JSON, in all pages: a restore holds it all in memory. */
const MAX_LOG_BYTES = 100_000_000;
const LAST_DATE = 8.64e15;

/** In milliseconds since 1970. */
export const Time = whole({ min: 0, max: LAST_DATE });

const Text = v.string();
const TERM = { label: Text, value: v.number() };
const LineSchema = v.object({ ...TERM, effect: v.picklist(['starts', 'add', 'becomes']) });

const EntrySchema = v.object({
  name: Text,
  who: v.optional(Text),
  fighterId: v.optional(Text),
  encounterId: v.optional(Text),
  details: v.optional(v.array(Text)),
  workings: v.optional(v.array(v.object({ ...TERM, lines: v.array(LineSchema) }))),
  shot: v.optional(
    v.object({
      target: v.optional(v.object({ id: Text, name: Text })),
      words: Text,
      values: ValuesSchema,
    }),
  ),
  gesture: Text,
  time: Time,
  undone: v.boolean(),
} satisfies Record<keyof PastEntry, unknown>);

export interface Page {
  text: string;
  entries: number;
  /** Before it was deflated. */
  bytes: number;
}

/** Of `PAGE_ENTRIES` at most, oldest first. */
export function pageOf(entries: LogEntry[]): Page {
  const json = strToU8(JSON.stringify(entries.map(({ seq: _seq, ...past }) => past)));
  const text = toBase64Url(deflateSync(json, { level: 3 }));
  return { text, entries: entries.length, bytes: json.length };
}

export function entriesIn(pages: Page[]): number {
  return pages.reduce((total, { entries }) => total + entries, 0);
}

/** “1 log entry”, “50,000 log entries”. */
export function logCount(entries: number): string {
  return `${entries.toLocaleString('en')} log ${entries === 1 ? 'entry' : 'entries'}`;
}

/** The latest pages that can be read back, and that fit in `room` bytes of a file. */
export function pagesWithin(room: number, pages: Page[]): Page[] {
  let bytes = 0;
  let written = 0;
  const tooOld = pages.findLastIndex((page) => {
    bytes += page.bytes;
    written += page.text.length + '"",'.length;
    return bytes > MAX_LOG_BYTES || written > room;
  });
  return pages.slice(tooOld + 1).slice(-MAX_PAGES);
}

/** A spoilt page or entry costs only itself. */
export function readLog(pages: unknown[]): { log: PastEntry[]; faults: string[] } {
  const read: PastEntry[][] = [];
  let room = MAX_LOG_BYTES;
  let spoiltEntries = 0;
  for (const page of pages.slice(-MAX_PAGES).reverse()) {
    const json = jsonIn(page, room);
    if (!json) break;
    room -= json.length;
    const parsed = parseJson(strFromU8(json));
    const list = parsed.ok ? parsed.value : undefined;
    if (!Array.isArray(list) || list.length > PAGE_ENTRIES) continue;
    const sound = list.flatMap((raw) => {
      const entry = v.safeParse(EntrySchema, raw, { abortEarly: true });
      return entry.success ? [entry.output] : [];
    });
    spoiltEntries += list.length - sound.length;
    read.unshift(sound);
  }

  const lostPages = pages.length - read.length;
  const faults = [
    lostPages > 0 && `${counted(lostPages, 'page')} of the log, of up to ${PAGE_ENTRIES} entries.`,
    spoiltEntries > 0 && `${logCount(spoiltEntries)}.`,
  ];
  return { log: read.flat(), faults: faults.filter((fault) => fault !== false) };
}

/** Empty where the page is spoilt, and undefined where it holds more than `room` bytes. */
function jsonIn(page: unknown, room: number): Uint8Array | undefined {
  try {
    return inflated(fromBase64Url(page as string), room);
  } catch {
    return new Uint8Array();
  }
}
