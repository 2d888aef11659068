// From a file's text to the JSON documents in it: one, or one a line as in a Foundry pack.
import { parseJson } from '../json';
import { notJson } from './guess';
import { isObject } from './loose';

export const MAX_MEGABYTES = 32;
export const MAX_BYTES = MAX_MEGABYTES * 1_000_000;
export const MAX_DOCUMENTS = 20_000;
export const MAX_CHARACTERS = 500;
export const TOO_MANY_CHARACTERS = `It holds more than ${MAX_CHARACTERS} characters, the most read at once.`;
export const TOO_LARGE = `It is larger than ${MAX_MEGABYTES} MB, the most that Firefight reads.`;
export const TOO_MANY = `It holds more than ${MAX_DOCUMENTS.toLocaleString('en')} entries, the most that Firefight reads at once.`;

/** Why a whole file is turned away, in the player's words. */
export interface Refused {
  type: 'refused';
  reason: string;
}

export interface Documents {
  type: 'documents';
  documents: unknown[];
  /** The lines of a pack that are not JSON, counted from 1. */
  badLines: number[];
}

export function refused(reason: string): Refused {
  return { type: 'refused', reason };
}

export function readDocuments(text: string): Documents | Refused {
  if (text.length > MAX_BYTES) return refused(TOO_LARGE);
  const bare = unfenced(text);
  const whole = parseJson(bare);
  if (whole.ok) return { type: 'documents', documents: [whole.value], badLines: [] };
  if (whole.isPastLimit) return refused(whole.fault);

  // Old Macs end a line with CR alone; some tools put a blank line after each.
  const lines = bare.split(/\r\n?|\n/, 2 * MAX_DOCUMENTS + 1);
  const isPack = lines.slice(0, 3).some((line) => /^\s?\{/.test(line) && parseJson(line.trim()).ok);
  if (!isPack) return refused(notJson(bare, whole.fault));
  return lines.length > 2 * MAX_DOCUMENTS ? refused(TOO_MANY) : readPack(lines);
}

function readPack(lines: string[]): Documents | Refused {
  const pack: Documents = { type: 'documents', documents: [], badLines: [] };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const read = parseJson(line.trim());
    if (!read.ok && read.isPastLimit) return refused(read.fault);
    if (read.ok && isObject(read.value)) pack.documents.push(read.value);
    else pack.badLines.push(index + 1);
  }
  return pack;
}

/** Text pasted from a chat often comes in a Markdown code block. */
function unfenced(text: string): string {
  const trimmed = text.trim();
  const isFenced = trimmed.startsWith('```') && trimmed.endsWith('```');
  return isFenced ? trimmed.slice(3, -3).replace(/^\w*/, '').trim() : trimmed;
}
