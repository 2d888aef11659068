// Ways to spoil a sound file, for the fuzz tests.
import fc from 'fast-check';

const ODD = ['', ' ', '-', 'NA', '__proto__', 'constructor', '1e9', '-7', '2.5', 'x'.repeat(5000)];
const oddValue = fc.oneof(fc.constantFrom(...ODD), fc.jsonValue({ maxDepth: 2 }), fc.integer());

/** The text with a stretch cut out, or replaced by noise. */
export function withSlip(text: string) {
  const place = fc.nat(text.length);
  return fc
    .tuple(place, fc.oneof(fc.nat(3), place), fc.string({ maxLength: 3 }))
    .map(([from, length, noise]) => text.slice(0, from) + noise + text.slice(from + length));
}

/** The document, as text, with a few values anywhere in it removed or replaced. */
export function withOddValues(document: unknown) {
  const change = fc.tuple(
    fc.constantFrom(...pathsIn(document)),
    fc.option(oddValue, { nil: undefined }),
  );
  return fc.array(change, { minLength: 1, maxLength: 6 }).map((changes) => {
    const copy = structuredClone(document);
    // Deepest first, so that each path still leads somewhere.
    for (const [path, value] of changes.toSorted(([a], [b]) => b.length - a.length)) {
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    }
    return JSON.stringify(copy);
  });
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    [key],
    ...pathsIn(child).map((path) => [key, ...path]),
  ]);
}
