import fc from 'fast-check';
import FROZEN from '../../fixtures/links/version-1.json';
import { write } from './by-the-book';

export const frozen = fc.constantFrom(...Object.values(FROZEN));

/** Links that are whole, but have one value anywhere in them replaced. */
export function tampered(links, values) {
  return fc.tuple(links, fc.nat(), values).map(([{ holds }, pick, value]) => {
    const content = structuredClone(holds);
    const paths = pathsIn(content);
    const path = paths[pick % paths.length];
    const parent = path.slice(0, -1).reduce((inner, key) => inner[key], content);
    parent[path.at(-1)] = value;
    return write(content, 1);
  });
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}
