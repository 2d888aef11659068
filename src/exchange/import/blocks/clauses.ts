// A row as Firefight writes it: "Heavy pistol [gun; damage 3d6; ROF 2]". One list of clauses both
// writes and reads a kind of row, so the two cannot drift apart. Nothing is taken from its name.
import { readNumber } from '../../../rules/core/numbers';
import { clipped, isObject, type Loose, lineOf, listOf } from '../loose';

type Value = string | number;

export interface Clause {
  write: (row: Loose) => string[];
  /** The row with what the text says, or undefined if the text is another clause. */
  read: (text: string, row: Loose) => Loose | undefined;
}

export interface RowKind {
  /** What a row is before any clause. A value that is the same here is not written. */
  plain: Loose;
  /** The first is always written, and tells this kind from the others. */
  clauses: [Clause, ...Clause[]];
}

/** How a value is put into words. */
export interface Slot {
  pattern: string;
  write: (value: unknown) => Value;
  read: (text: string) => unknown;
}

export const NUMBER: Slot = {
  pattern: String.raw`[-+−]?\d+(?:\.\d+)?`,
  write: String,
  read: readNumber,
};
export const SIGNED: Slot = {
  ...NUMBER,
  write: (value) => `${Number(value) < 0 ? '' : '+'}${value}`,
};
export const TEXT: Slot = { pattern: '.*', write: inClause, read: clipped };

/** By the words for each value. */
export function oneOf(words: Record<string, unknown>): Slot {
  const entries = Object.entries(words);
  return {
    pattern: entries.map(([word]) => escaped(word)).join('|'),
    write: (value) => entries.find(([, own]) => own === value)?.[0] ?? '',
    read: (text) => entries.find(([word]) => word.toLowerCase() === text.toLowerCase())?.[1],
  };
}

export function byId(names: Record<string, string>): Slot {
  return oneOf(Object.fromEntries(Object.entries(names).map(([id, name]) => [name, id])));
}

export function among(ids: readonly string[]): Slot {
  return oneOf(Object.fromEntries(ids.map((id) => [id, id])));
}

/**
 * The clause for one field: `field('rateOfFire', 'ROF {}', NUMBER)`. A path may lead into the row,
 * as "sp.head" does. A field with several parts names them: `'{count} spare {load}'`.
 */
export function field(path: string, template: string, slots: Slot | Record<string, Slot>): Clause {
  const { write, read } = phrase(template, slots);
  return {
    write: (row) => (valueAt(row, path) === undefined ? [] : [write(valueAt(row, path))]),
    read(text, row) {
      const value = read(text);
      return value === undefined ? undefined : withValue(row, path.split('.'), value);
    },
  };
}

/** The same, once for each member of a list for which `fits` holds. */
export function each(
  path: string,
  template: string,
  slots: Slot | Record<string, Slot>,
  fits: (member: unknown) => boolean = () => true,
): Clause {
  const { write, read } = phrase(template, slots);
  return {
    write: (row) => listOf(valueAt(row, path)).filter(fits).map(write),
    read(text, row) {
      const member = read(text);
      if (member === undefined) return undefined;
      return withValue(row, path.split('.'), [...listOf(valueAt(row, path)), member]);
    },
  };
}

export function flag(path: string, words: string, value = true): Clause {
  return field(path, '{}', oneOf({ [words]: value }));
}

export function writeRow({ plain, clauses: [lead, ...rest] }: RowKind, row: Loose): string {
  const news = rest.flatMap(({ write }) => {
    const usual = write(plain);
    return write(row).filter((text) => text !== '' && !usual.includes(text));
  });
  return `${lineOf(row.name)} [${[...lead.write(row), ...news].join('; ')}]`.trim();
}

/** Undefined unless every clause is understood. The row is not yet checked against its limits. */
export function readRow(
  { plain, clauses: [lead, ...rest] }: RowKind,
  line: string,
): Loose | undefined {
  const start = line.lastIndexOf('[');
  if (start < 0 || !line.endsWith(']')) return undefined;
  const [first = '', ...texts] = line
    .slice(start + 1, -1)
    .split(';')
    .map(lineOf);
  let row = lead.read(first, { ...plain, name: clipped(lineOf(line.slice(0, start))) });
  for (const text of texts) {
    const before = row;
    if (!before) return undefined;
    row = rest.reduce<Loose | undefined>(
      (read, clause) => read ?? clause.read(text, before),
      undefined,
    );
  }
  return row;
}

/** Without the marks that part one clause from the next. */
export function inClause(text: unknown): string {
  return lineOf(text).replaceAll(';', ',').replaceAll('[', '(').replaceAll(']', ')');
}

function phrase(
  template: string,
  slots: Slot | Record<string, Slot>,
): { write: (value: unknown) => string; read: (text: string) => unknown } {
  const parts = template.split(/\{(\w*)\}/);
  const keys = parts.filter((_, index) => index % 2 === 1);
  const slotOf = (key: string): Slot =>
    (key ? (slots as Record<string, Slot>)[key] : slots) as Slot;
  const filled = (word: (text: string) => string, slot: (key: string) => Value): string =>
    parts.map((part, index) => (index % 2 === 0 ? word(part) : slot(part))).join('');
  const pattern = new RegExp(`^${filled(escaped, (key) => `(${slotOf(key).pattern})`)}$`, 'i');
  return {
    write: (value) => filled(String, (key) => slotOf(key).write(key ? valueAt(value, key) : value)),
    read(text) {
      // A text that ends its clause may be empty.
      const texts = (pattern.exec(text) ?? pattern.exec(`${text} `))?.slice(1);
      const values = texts && keys.map((key, index) => [key, slotOf(key).read(texts[index] ?? '')]);
      return values && (keys[0] ? Object.fromEntries(values) : values[0]?.[1]);
    },
  };
}

function escaped(text: string): string {
  return text.replace(/[^\p{L}\d ]/gu, '\\$&');
}

function valueAt(row: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown => (isObject(value) ? value[key] : undefined);
  return path.split('.').reduce(step, row) ?? undefined;
}

function withValue(row: unknown, [key = '', ...path]: string[], value: unknown): Loose {
  const fields = isObject(row) ? row : {};
  return { ...fields, [key]: path.length > 0 ? withValue(fields[key], path, value) : value };
}
