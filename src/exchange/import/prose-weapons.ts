// The books' one-line weapon code: type, accuracy, concealment, availability, damage, shots, rate
// of fire, reliability and range, as in "Pistol (P +1 J C 2D6+1 12 2 VR 50m)".
import { readDamage } from '../../rules/core/damage-notation';
import type { FoundWeapon } from './found';
import { suggestsWeapon } from './weapons';

const CODE =
  /[([] ?((?:P|SMG|SHT|SHG|RIF|HVY|MEL|EXO?) ?([/|,• ]) ?(?:[-+−\d]|[PJLN]\b)(?:[^()[\]]|\([^()]*\))*)/i;
const ACCURACY = /^[-+−]?\d*$|^[-+−]?\d\/[-+−]?\d$|^N\/?A$|\?/i;
/** Concealment or availability. */
const LETTER = /^([a-z?-]?|NA)$/i;
const CALIBRE = /^[\d.]+ ?(mm|ga)$/i;
const RELIABILITY = /^(VR|ST|UR)$/i;

const DICE = String.raw`\b(?:1/2)?\d*d\d+(?: ?[-+/x] ?\d+(?:d\d+)?)*(?: ?AP\b)?`;
const ANY_DICE = new RegExp(DICE, 'i');
const CALLED_DAMAGE = new RegExp(
  `(${DICE})\\W{0,3}(?:damage|dmg)|(?:damage|dmg)\\W{1,3}(${DICE})`,
  'i',
);
const PROTECTS = /\b(heal|reduc|absorb|ignor|less\b|takes?\b|suffer)/i;

export const CYBERWEAPON = /wolvers|rippers|scratchers|big ?knucks|slice.{1,5}dice|cybersnake/gi;

export function weaponIn(thing: string, isCyberware = false): FoundWeapon | undefined {
  return codedWeapon(thing) ?? damageOnly(thing) ?? (isCyberware ? implantIn(thing) : undefined);
}

export function codedWeapon(thing: string): FoundWeapon | undefined {
  const match = CODE.exec(thing);
  if (!match) return undefined;
  const [, code = '', separator = ' '] = match;
  const [type = '', ...fields] = code
    .trim()
    .split(separator === ' ' ? / +/ : separator)
    .map((field) => field.trim());

  // People leave fields out, so each is known by its look rather than by its place.
  const take = (look: RegExp): string | undefined =>
    look.test(fields[0] ?? '.') ? fields.shift() : undefined;
  const accuracy = take(ACCURACY);
  take(LETTER);
  take(LETTER);
  const name = nameBefore(thing, match.index);
  return { name, type, accuracy, ...fromDamageOn(fields, separator) };
}

/** Damage may hold the separator ("1D6/2", "3D6 AP"), so what follows is counted from the end. */
function fromDamageOn(
  fields: string[],
  separator: string,
): Pick<FoundWeapon, 'damage' | 'magazine' | 'rateOfFire' | 'reliability' | 'range'> {
  const reliability = fields.findLastIndex((field) => RELIABILITY.test(field));
  // A bare number here is more likely the shots, with the damage left out.
  const isDamageFirst = !/^\d+$/.test(fields[0] ?? '');
  // Without a reliability to count from, the damage ends with the remarks that follow it.
  const remarks = fields.slice(1).findIndex((field) => !/^(\(|API?$|HP$|DP$)/i.test(field));
  const damageEnd = isDamageFirst ? 1 + Math.max(0, remarks) : 0;
  const shots = Math.max(damageEnd, reliability - 2);
  const isWhole = reliability < 0 || reliability === shots + 2;
  const [magazine, rateOfFire] = isWhole ? fields.slice(shots) : [];
  const afterRate = fields.slice(reliability < 0 ? shots + 2 : reliability + 1);
  const [dice = '', ...after] = fields.slice(0, shots);
  const isCalibre = after.length === 1 && CALIBRE.test(after[0] ?? '');
  return {
    damage: isCalibre ? `${dice} (${after[0]})` : [dice, ...after].join(separator),
    magazine,
    rateOfFire,
    reliability: fields[reliability],
    range: afterRate.join(' ').replace(/^[^\d ]+ (?=\d)/, ''),
  };
}

/** "Combat knife (1D6+2)". */
function damageOnly(thing: string): FoundWeapon | undefined {
  const match = /[([]([^()[\]]*\dd\d[^()[\]]*)[)\]]$/i.exec(thing);
  const damage = match?.[1] ?? '';
  const name = nameBefore(thing, match?.index ?? 0);
  const isPlain = readDamage(damage).ok && !CALLED_DAMAGE.test(damage);
  if (!suggestsWeapon(name) || !match) return undefined;
  return isPlain ? { name, type: '', damage } : describedWeapon(name, damage);
}

function implantIn(thing: string): FoundWeapon | undefined {
  const end = Math.min(
    ...[/[([:]/, ANY_DICE].map((mark) => mark.exec(thing)?.index ?? thing.length),
  );
  return describedWeapon(nameBefore(thing, end), thing);
}

/** "A blade in the thumb. 1d6+1 damage". It is a melee weapon unless its name says otherwise. */
export function describedWeapon(name: string, words: string): FoundWeapon | undefined {
  const isNamed = suggestsWeapon(name) || name.search(CYBERWEAPON) >= 0;
  const called = CALLED_DAMAGE.exec(words);
  const damage = called?.[1] ?? called?.[2] ?? (isNamed ? ANY_DICE.exec(words)?.[0] : undefined);
  if (!damage || (!isNamed && PROTECTS.test(words))) return undefined;
  const isRanged = suggestsWeapon(name) || /gun\b|laser|dart/i.test(name);
  return { name, type: isRanged ? '' : 'melee', damage, guessedFrom: words };
}

export function namesDice(thing: string): boolean {
  return ANY_DICE.test(thing);
}

/** Without its list of fittings, which stays in the gear. */
function nameBefore(thing: string, end: number): string {
  return thing
    .slice(0, end)
    .replace(/\[[^\]]*\]/g, '')
    .trim();
}
