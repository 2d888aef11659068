import fc from 'fast-check';
import FROZEN from '../../fixtures/links/version-1.json';
import TODAY from '../../fixtures/links/version-2.json';
import { write } from './by-the-book';

export const frozen = fc.constantFrom(...Object.values(FROZEN), ...Object.values(TODAY));

/** Links that are whole, but have one value anywhere in them replaced. */
export function tampered(links, values) {
  return fc.tuple(links, fc.nat(), values).map(([{ url, holds }, pick, value]) => {
    const content = structuredClone(holds);
    const paths = pathsIn(content);
    const path = paths[pick % paths.length];
    const parent = path.slice(0, -1).reduce((inner, key) => inner[key], content);
    parent[path.at(-1)] = value;
    return write(content, Number(url.split('#/l/')[1][0]));
  });
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}
