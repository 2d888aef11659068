// Finds what a reader never looked at, so that no field of any format vanishes unmentioned.
import { clipped, isBlank } from './loose';
import { spaced } from './notes';

/** What a tool keeps for itself. */
const BOOKKEEPING =
  /^(_id|_stats|_key|flags|folder|sort|ownership|permission|token|prototypeToken|equipped)$/i;
/** Foundry's wrapper round every document's own fields. */
const WRAPPER = /\b(system|data) › /g;
/** What recognised the document, and Foundry's second copy of a name. */
const KNOWN_ALREADY = /(^type|(system|data) › name)$/;
const MOST_NAMED = 40;

/**
 * Hands out documents that note each field as it is read. Spreading one, or listing its entries,
 * reads them all, so a reader does that only where it uses every one.
 */
export class Unread {
  readonly #documents: unknown[] = [];
  readonly #looks = new WeakMap<object, { view: object; keys: Set<PropertyKey> }>();

  watch(document: unknown): unknown {
    this.#documents.push(document);
    return this.#viewOf(document);
  }

  /** A line for the preview, unless all that holds something has been read. */
  lines(): string[] {
    const places = new Set<string>();
    for (const document of this.#documents) this.#gather(document, [], places);
    const news = [...places].filter((place) => !KNOWN_ALREADY.test(place));
    return unreadLines([...new Set(news.map((place) => place.replace(WRAPPER, '')))]);
  }

  #viewOf(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const known = this.#looks.get(value);
    if (known) return known.view;
    const keys = new Set<PropertyKey>();
    const view = new Proxy(value, {
      get: (target, key) => {
        keys.add(key);
        return this.#viewOf(Reflect.get(target, key));
      },
    });
    this.#looks.set(value, { view, keys });
    return view;
  }

  #gather(value: unknown, path: string[], places: Set<string>): void {
    if (typeof value !== 'object' || value === null) return;
    const read = this.#looks.get(value)?.keys;
    for (const [key, inner] of Object.entries(value)) {
      if (BOOKKEEPING.test(key)) continue;
      const place = Array.isArray(value) ? path : [...path, key];
      if (read?.has(key)) this.#gather(inner, place, places);
      else if (holdsSomething(inner)) places.add(place.join(' › '));
    }
  }
}

export function unreadLines(places: string[]): string[] {
  if (places.length === 0) return [];
  const names = places.slice(0, MOST_NAMED).map((place) => spaced(clipped(place)).toLowerCase());
  const more = places.length > MOST_NAMED ? ` and ${places.length - MOST_NAMED} more` : '';
  return [`Fields that are not read: ${names.join(', ')}${more}.`];
}

export function holdsSomething(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(holdsSomething);
  return !isBlank(value) && !/^(0|false)$/.test(String(value).trim());
}
