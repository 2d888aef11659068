/** "Vesper" is Ve, and "Ganger 2" or "Gus (2)" is G2. Each takes a letter more if another looks alike. */
export function initials(name: string, everyone: string[]): string {
  const own = partsOf(name);
  const letters = own.number ? 1 : 2;
  const looksAlike = ({ stem, number }: NameParts): boolean =>
    stem !== own.stem &&
    (number === '') === (own.number === '') &&
    startOf(stem, letters) === startOf(own.stem, letters);
  const isShared = everyone.map(partsOf).some(looksAlike);
  return startOf(own.stem, isShared ? letters + 1 : letters) + own.number;
}

interface NameParts {
  stem: string;
  number: string;
}

function partsOf(name: string): NameParts {
  const [, stem = name, number = ''] = /^(.+)\s\(?(\d{1,2})\)?$/.exec(name) ?? [];
  return { stem: stem.trim(), number };
}

function startOf(stem: string, letters: number): string {
  const [first = '?', ...rest] = stem;
  return first.toUpperCase() + rest.slice(0, letters - 1).join('');
}
