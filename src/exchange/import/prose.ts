// Gear and cyberware that are only written out, such as "Long coat (SP 14), a pager".

/** Longer lines are descriptions: they are kept, but not searched for numbers. */
const LONGEST_LINE = 600;

/** "Coat, armored (SP 14)" is one thing, for all its comma. */
const QUALIFIER =
  /^((smart\w*|armou?red|silenced|custom|light|medium|heavy)\s*([([]|$)|sp ?[:=]? ?\d)/i;

export function isDescription(line: string): boolean {
  return line.length > LONGEST_LINE;
}

/** The things that a line lists. A comma in brackets parts nothing. */
export function thingsIn(line: string): string[] {
  if (isDescription(line)) return [];
  const things: string[] = [];
  for (const piece of partsOf(line)) {
    const continued = QUALIFIER.test(piece) ? things.pop() : undefined;
    things.push(continued ? `${continued}, ${piece}` : piece);
  }
  return things;
}

export function partsOf(line: string, partings = ',;'): string[] {
  const pieces = [''];
  let depth = 0;
  for (const letter of line) {
    if ('(['.includes(letter)) depth += 1;
    if (')]'.includes(letter)) depth = Math.max(0, depth - 1);
    if (depth === 0 && partings.includes(letter)) pieces.push('');
    else pieces[pieces.length - 1] += letter;
  }
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== '');
}

/**
 * Finds the row whose name has all the words of another name, or the reverse: "Skin weave" and
 * "Upgraded skinweave".
 */
export function namesakeAmong<Row extends { name: string }>(
  rows: Row[],
): (name: string) => Row | undefined {
  const known = rows.map((row) => ({ row, words: wordsOf(row.name) }));
  return (name) => {
    const sought = wordsOf(name);
    return known.find(({ words }) => hasAll(words, sought) || hasAll(sought, words))?.row;
  };
}

function wordsOf(name: string): string[] {
  const plain = name
    .toLowerCase()
    .replace(/(skin|sub)[ -]/g, '$1')
    .replaceAll('armour', 'armor');
  return plain.match(/\p{L}+/gu) ?? [];
}

function hasAll(words: string[], wanted: string[]): boolean {
  return wanted.length > 0 && wanted.every((word) => words.includes(word));
}
