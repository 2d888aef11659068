// The books' one-line weapon code: type, accuracy, concealment, availability, damage, shots, rate
// of fire, reliability and range, as in "Pistol (P +1 J C 2D6+1 12 2 VR 50m)".
import { readDamage } from '../../rules/core/damage-notation';
import type { FoundWeapon } from './found';
import { suggestsWeapon } from './weapons';

const CODE =
  /[([] ?((?:P|SMG|SHT|SHG|RIF|HVY|MEL|EXO?) ?([/|,• ]) ?[-+−\d](?:[^()[\]]|\([^()]*\))*)/i;
const RELIABILITY = /^(VR|ST|UR)$/i;
const DAMAGE_FIELD = 4;

export function weaponIn(thing: string): FoundWeapon | undefined {
  const match = CODE.exec(thing);
  if (!match) return damageOnly(thing);
  const [, code = '', separator = ' '] = match;
  const fields = code.split(separator).map((field) => field.trim());
  const [type = '', accuracy] = fields;

  // Damage may hold the separator ("1D6/2", "3D6 AP"), so what follows is counted from the end.
  const reliability = fields.findLastIndex((field) => RELIABILITY.test(field));
  const shots = Math.max(DAMAGE_FIELD + 1, reliability - 2);
  const isWhole = reliability < 0 || reliability === shots + 2;
  const [magazine, rateOfFire] = isWhole ? fields.slice(shots) : [];
  return {
    name: nameBefore(thing, match.index),
    type,
    accuracy,
    damage: fields.slice(DAMAGE_FIELD, shots).join(separator),
    magazine,
    rateOfFire,
    range: fields.slice(reliability < 0 ? shots + 3 : reliability + 1).join(' '),
  };
}

/** "Combat knife (1D6+2)". */
function damageOnly(thing: string): FoundWeapon | undefined {
  const match = /[([]([^()[\]]*\dd\d[^()[\]]*)[)\]]$/i.exec(thing);
  const damage = match?.[1] ?? '';
  const name = nameBefore(thing, match?.index ?? 0);
  return suggestsWeapon(name) && readDamage(damage).ok ? { name, type: '', damage } : undefined;
}

/** Without its list of fittings, which stays in the gear. */
function nameBefore(thing: string, end: number): string {
  return thing
    .slice(0, end)
    .replace(/\[[^\]]*\]/g, '')
    .trim();
}
