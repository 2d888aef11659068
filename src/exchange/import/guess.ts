// What a file that cannot be used seems to be, so that the message can say.
import { at, clipped, entriesOf, lineOf, nameIn } from './loose';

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

/** `fault` is the JSON parser's own message, which gives the place. */
export function notJson(text: string, fault: string): string {
  const head = text.slice(0, HEAD);
  const known = LOOKS.find(([pattern]) => pattern.test(head));
  if (known) return known[1];
  if (/^\/[/*]/.test(head)) return 'It starts with a comment, which JSON does not allow.';
  if (/^(\{|\[\s*[{["])/.test(head)) {
    const cause = /[}\]]$/.test(text) ? 'damaged or cut off' : 'cut off before its end';
    return `It is ${cause} (${clipped(lineOf(fault), 120)}).`;
  }
  if (/":\s*["{[\d]/.test(head)) return 'It seems to be a piece of JSON without its beginning.';
  const isTable = head.split('\n', 2).filter((line) => /[,;\t]/.test(line)).length === 2;
  return isTable ? 'It seems to be a table or plain text.' : 'It seems to be plain text.';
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
