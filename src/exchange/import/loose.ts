// Reading JSON of which nothing can be assumed. What is not there is undefined, or empty.
import { MAX_NAME } from '../../rules/core/stored';

export type Loose = Record<string, unknown>;

export function isObject(value: unknown): value is Loose {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value down a path of keys, however they are cased or spaced: "r_arm" is "rArm". */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce(field, value);
}

/** The value of the first of these keys that is there. */
export function atAny(value: unknown, ...keys: string[]): unknown {
  return keys.reduce<unknown>((found, key) => found ?? field(value, key), undefined);
}

function field(value: unknown, key: string): unknown {
  if (!isObject(value)) return undefined;
  if (Object.hasOwn(value, key)) return value[key];
  const found = plainKeys(value).get(plainKey(key));
  return found === undefined ? undefined : value[found];
}

/** Recognising a document asks it for dozens of keys that it lacks, so each is indexed once. */
const indexes = new WeakMap<Loose, Map<string, string>>();

function plainKeys(object: Loose): Map<string, string> {
  const index =
    indexes.get(object) ?? new Map(Object.keys(object).map((key) => [plainKey(key), key]));
  indexes.set(object, index);
  return index;
}

function plainKey(key: string): string {
  return key.toLowerCase().replace(/\s|(?<=[a-z])[_-]/g, '');
}

export function entriesOf(value: unknown): [key: string, value: unknown][] {
  return isObject(value) ? Object.entries(value) : [];
}

/** A lone value is a list of one. */
export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isBlank(value) ? [] : [value];
}

/** An object may be named by the key that it is filed under. */
export function namedAs(name: string, value: Loose): Loose {
  return nameIn(value) || nameIn(value, 'handle') ? value : { ...value, name };
}

export function textOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value.normalize().replace(/\r\n?/g, '\n').trim() : '';
}

/** On one line, and without the backslash that some files put before "&". */
export function lineOf(value: unknown): string {
  return textOf(value).replaceAll('\\&', '&').replace(/\s+/g, ' ');
}

export function clipped(text: string, length = MAX_NAME): string {
  if (text.length <= length) return text;
  // Half of an emoji is not left at the cut.
  return `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

export function nameIn(value: unknown, key = 'name'): string {
  return clipped(lineOf(at(value, key)));
}

export function isBlank(value: unknown): boolean {
  if (typeof value !== 'string') return value === undefined || value === null;
  return /^([-–—]*|n\/?a|none|null|undefined)$/i.test(value.trim());
}

export function flagOf(value: unknown): boolean | undefined {
  const word = typeof value === 'boolean' ? String(value) : textOf(value).toLowerCase();
  if (['true', 'yes', '1'].includes(word)) return true;
  return ['false', 'no', '0'].includes(word) ? false : undefined;
}
