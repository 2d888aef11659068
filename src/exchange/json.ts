// JSON from outside. A bracket costs the parser about 80 bytes, so they are counted first.

/** Both are far above any real file. */
const MAX_DEPTH = 64;
const MAX_BRACKETS = 2_000_000;

export type Parsed =
  | { ok: true; value: unknown }
  /** Past a limit, `fault` is a sentence for the player. Otherwise it is the parser's own. */
  | { ok: false; fault: string; isPastLimit: boolean };

export function parseJson(text: string): Parsed {
  const limit = limitPassedIn(text);
  if (limit) return { ok: false, fault: limit, isPastLimit: true };
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch (error) {
    return { ok: false, fault: (error as SyntaxError).message, isPastLimit: false };
  }
}

function limitPassedIn(text: string): string | undefined {
  let depth = 0;
  let brackets = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isQuoted = !isQuoted;
    // No text runs over a line's end, so a pack's cut line cannot hide the brackets after it.
    else if (sign === '\n' || sign === '\r') isQuoted = false;
    else if (isQuoted) at += sign === '\\' ? 1 : 0;
    else if (sign === ']' || sign === '}') depth--;
    else if (sign === '[' || sign === '{') {
      if (++depth > MAX_DEPTH) return tooMuch(`nests brackets more than ${MAX_DEPTH} deep`);
      if (++brackets > MAX_BRACKETS) return tooMuch('holds over two million lists and objects');
    }
  }
  return undefined;
}

function tooMuch(what: string): string {
  return `It ${what}, which is more than Firefight reads.`;
}
