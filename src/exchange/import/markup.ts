// Foundry's editor and Datafort's pages store HTML. A sheet holds plain text.

/** Only these are tags: "<Ghost>" and "under <50 m" are somebody's words. */
const BLOCK = /<\/?(br|p|div|h[1-6]|hr|[uod]l|li|tr|table|blockquote|section|pre)(\s[^<>]*)?\/?>/gi;
const CELL = /<\/t[dh]>/gi;
const INLINE =
  /<\/?([abisu]|em|strong|span|font|su[bp]|code|img|t[dh]|tbody|thead)(\s[^<>]*)?\/?>/gi;

const SIGNS = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    laquo: '«',
    raquo: '»',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    times: '×',
    frac12: '½',
    euro: '€',
  }),
);
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    cedil: '\u0327',
  }),
);

export function withoutMarkup(html: string): string {
  const text = html.replace(BLOCK, '\n').replace(CELL, ' ').replace(INLINE, '');
  const lines =
    text === html
      ? [text]
      : text
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean);
  return lines
    .join('\n')
    .replace(/&(#?\w+);/g, (written, name) => signNamed(name) ?? written)
    .normalize();
}

function signNamed(name: string): string | undefined {
  if (name.startsWith('#')) {
    const code = Number(`0${name.slice(1)}`);
    return Number.isInteger(code) && code > 0 && code <= 0x10ffff
      ? String.fromCodePoint(code)
      : undefined;
  }
  const accent = ACCENTS.get(name.slice(1));
  return accent ? name.charAt(0) + accent : SIGNS.get(name);
}
