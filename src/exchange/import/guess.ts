// What a file that cannot be used seems to be, so that the message can say.
import { at, clipped, entriesOf, nameIn } from './loose';

const HEAD = 2000;

const LOOKS: [pattern: RegExp, reason: string][] = [
  [/^$/, 'It is empty.'],
  [/^%PDF/, 'It seems to be a PDF.'],
  [/^PK[^\w\s]/, 'It seems to be a zip archive or an office document. Unpack an archive first.'],
  [/^(.PNG|GIF8|RIFF|.{6}(JFIF|Exif))/s, 'It seems to be a picture.'],
  [/^.{0,3}([^\0]\0){4}/s, 'It seems to be text saved as UTF-16. Save it again as UTF-8.'],
  [/\0/, 'It is not text. A Foundry pack that is a folder has to be exported as JSON first.'],
  [/^</, 'It seems to be a web page or XML. From a web page, download the raw file.'],
  [/^\{\\rtf/, 'It seems to be rich text. Save it again as plain text.'],
  [/^[[{\s]+[“”]/, 'Its quotation marks have been made curly. Use the original file.'],
];

/** `fault` is the JSON parser's own message, of which only the place is passed on. */
export function notJson(text: string, fault: string): string {
  const head = text.slice(0, HEAD);
  const known = LOOKS.find(([pattern]) => pattern.test(head));
  if (known) return known[1];
  if (/^\/[/*]/.test(head)) return 'It starts with a comment, which JSON does not allow.';
  if (/^(\{|\[\s*[{["])/.test(head)) {
    if (!/[}\]]$/.test(text)) return 'It is cut off before its end. Copy or save it again.';
    return `It is damaged or cut off${placeIn(text, fault)}. Look for a missing or extra comma, bracket or quotation mark.`;
  }
  if (/":\s*["{[\d]/.test(head)) return 'It seems to be a piece of JSON without its beginning.';
  const isTable = head.split('\n', 2).filter((line) => /[,;\t]/.test(line)).length === 2;
  return isTable ? 'It seems to be a table or plain text.' : 'It seems to be plain text.';
}

/** Browsers give a line, a position or neither. */
function placeIn(text: string, fault: string): string {
  const position = /at position (\d+)/.exec(fault)?.[1];
  const line = position
    ? text.slice(0, Number(position)).split('\n').length
    : /at line (\d+)/.exec(fault)?.[1];
  return line ? ` near line ${line}` : '';
}

/** The game system that a Foundry document says it was made under, if it says. */
function foundrySystem(document: unknown): string {
  const exported = nameIn(at(document, 'flags', 'exportSource'), 'system');
  return nameIn(at(document, '_stats'), 'systemId') || exported;
}

export function otherJson(document: unknown): string {
  const system = foundrySystem(document);
  if (system) return `It seems to be a Foundry document from the “${system}” system.`;
  if (at(document, 'Actor', 'types')) return 'It seems to be a Foundry system’s template.';
  const type = nameIn(document, 'type');
  if (type && (at(document, 'system') ?? at(document, 'data'))) {
    return `It seems to be a Foundry “${type}” without Cyberpunk 2020’s numbers.`;
  }
  const keys = entriesOf(document)
    .slice(0, 4)
    .map(([key]) => `“${clipped(key, 24)}”`);
  return keys.length > 0
    ? `It is JSON of another kind, starting with ${keys.join(', ')}.`
    : 'It is JSON with no character or item in it.';
}
