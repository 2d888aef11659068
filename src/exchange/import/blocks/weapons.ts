// A weapon in a block: the books' code with or without its brackets, or numbers under their names,
// as in "Heavy pistol: 3d6, WA +1, ROF 2, 8 shots, 50 m".
import type { FoundWeapon } from '../found';
import { CYBERWEAPON, codedWeapon } from '../prose-weapons';
import { suggestsWeapon } from '../weapons';
import { withoutMarks } from './stat-line';

const GAP = '[ /|,]{1,3}';
const CODE = String.raw`\b(?:P|SMG|SHT|SHG|RIF|HVY|MEL|EXO?)${GAP}[-+−]?\d(?:${GAP}[A-Z-]\b){1,2}${GAP}(?:[^()[\]]|\([^()]{1,12}\)){1,40}?(?:\b(?:VR|ST|UR)\b(?:${GAP}\d+ ?m?\b)?|\d ?m\b|$)`;
/** Its name may stand inside its bracket, or it may have none. */
const BARE_CODE = new RegExp(String.raw`(?:[([]([^()[\]]{0,60}?))?(${CODE})(?: ?[)\]])?`, 'g');

const IS = '[ :=]{0,3}';
const SHOTS = 'shots?|rounds|rds|mag(?:azine)?|clip|ammo';
const NUMBER_FIRST = String.raw`(?!${IS}\d+(?!\d| ?(?:m|d\d|rof|${SHOTS})\b))`;
/** In "2d6 +1 WA" the +1 is no damage. */
const ADDED = String.raw`(?:[-−/x+]| ?\+ | \+(?!\d+ ?(?:wa|acc)\b(?!${IS}[-+])))`;
const DICE = String.raw`(?:\d\/\d\/|1\/2)?\d{0,3}d\d+(?:${ADDED}\d+(?:d\d+)?)*(?: ?(?:API?|HP|DP)\b)?`;

/** Each has its value in its one group that takes part. */
const FIELDS = {
  damage: String.raw`(?:(?:damage|dmg|dam)${IS})?(${DICE})(?: (?:damage|dmg)\b)?`,
  accuracy: String.raw`(?:wa|acc(?:uracy)?)${IS}([-+−]?\d+)|([-+−]\d+) ?(?:wa|acc(?:uracy)?)\b`,
  rateOfFire: String.raw`(?:rof|rate of fire)${IS}(\d+(?:[/-]\d+)*)|(\d+) ?rof\b${NUMBER_FIRST}`,
  magazine: String.raw`(?:${SHOTS})${IS}(\d+)(?![\d]|d\d| ?mm?\b)|(\d+)[ -]?(?:${SHOTS})\b${NUMBER_FIRST}`,
  range: String.raw`(?:range|rng)${IS}(\d+)(?: ?m\b)?|(\d+) ?m\b`,
  reliability: String.raw`(?:rel(?:iability)?${IS})?(VR|ST|UR|very reliable|unreliable)\b`,
};
const ANY_FIELD = new RegExp(
  String.raw`(?<![\p{L}\d.])(?:${Object.entries(FIELDS)
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join('|')})`,
  'giu',
);
/** "35/30", in the order of the books' code. */
const SHOTS_AND_RATE = /(?<=^|[ ,(])(\d+)\/(\d+)(?=$|[ ,)])/;
const SEVERAL_GRENADES = /^(\d{1,2}) (.*grenade)s$/i;
const LABELS = /\b(wa|rof|dmg|damage)\b/i;
const TYPE = /\b(P|SMG|SHT|SHG|RIF|HVY|MEL|[Pp]istol|[Hh]andgun|[Rr]ifle|[Ss]hotgun|[Mm]elee)\b/;

export function withCodesBracketed(text: string): string {
  return text.replace(BARE_CODE, (whole: string, name: string | undefined, code: string) => {
    const isInBrackets = name !== undefined && name.trim() === '';
    return isInBrackets ? whole : `${name ?? ''}(${code})`;
  });
}

/** It holds a weapon's numbers and no name, so it belongs to what came before. */
export function isWeaponField(text: string): boolean {
  return withoutMarks(text.replace(ANY_FIELD, '')) === '';
}

/** Fittings in brackets before the code, and any words after it. */
function besideCode(text: string, name: string): string {
  const fittings = text.match(/\[[^[\]]*\](?=.*[([])/g) ?? [];
  const end = Math.max(text.lastIndexOf(')'), text.lastIndexOf(']'));
  const after = end < name.length ? '' : text.slice(end + 1);
  return [...fittings, after].map(withoutMarks).filter(Boolean).join(', ');
}

/** `isListed` where its heading says that it is a weapon. */
export function typedWeapon(text: string, isListed: boolean): FoundWeapon | undefined {
  const coded = LABELS.test(text) ? undefined : codedWeapon(text);
  if (coded)
    return { ...coded, name: withoutMarks(coded.name), about: besideCode(text, coded.name) };

  const fields: Partial<Record<keyof typeof FIELDS, string>> = {};
  let start = text.search(/[([:](?![x×] ?\d+[)\]])| [–—-] |$/);
  const rest = text.replace(ANY_FIELD, (whole: string, ...others: unknown[]) => {
    const groups = others.at(-1) as Record<string, string | undefined>;
    const name = Object.keys(groups).find((key) => groups[key]) as keyof typeof FIELDS;
    const index = others.at(-3) as number;
    // Letters such as "ST" may be part of a name.
    if (fields[name] !== undefined || (name === 'reliability' && index < start)) return whole;
    fields[name] = others.slice(0, -3).findLast((group) => group !== undefined) as string;
    start = Math.min(start, index);
    return ' '.repeat(whole.length);
  });
  const name = withoutMarks(text.slice(0, start));
  const isCyberweapon = name.search(CYBERWEAPON) >= 0;
  const isWeapon = isListed || isCyberweapon || suggestsWeapon(name) || /\b(wa|rof)\b/i.test(text);
  if (fields.damage === undefined || !isWeapon) return undefined;

  const isUnstated = fields.magazine === undefined && fields.rateOfFire === undefined;
  const [pair = '', magazine, rateOfFire] =
    (isUnstated && SHOTS_AND_RATE.exec(rest.slice(start))) || [];
  const after = rest.slice(start).replace(pair, '');
  const type = TYPE.exec(after)?.[0] ?? (isCyberweapon ? 'melee' : '');
  const about = after
    .replace(TYPE, '')
    .split(/[,;()[\]]/)
    .map(withoutMarks)
    .filter(Boolean)
    .join(', ');
  const counted = name.replace(SEVERAL_GRENADES, '$1x $2');
  return { name: counted, type, magazine, rateOfFire, ...fields, damage: fields.damage, about };
}
