// A Fuzion block's weapons and armour. People write them as they do Cyberpunk's, with DC for dice
// and KD for SP, so the same readers find them.
import { PLAIN_WEAPON } from '../../../rules/fuzion/sheet/gear';
import { type Armour, LIMITS, type Weapon, ZONES } from '../../../rules/fuzion/sheet/sheet';
import { clipped, lineOf } from '../loose';
import { statedSp } from '../prose-armour';
import { quoted, Remarks, wholeIn } from '../remarks';
import { fuzionWeapon, LOCATIONS_OF } from '../to-fuzion';
import { readWeapon, suggestsWeapon } from '../weapons';
import { typedArmour } from './armour';
import type { Part } from './parts';
import { typedWeapon } from './weapons';

/** In "4 DC 8 shots" the 8 is no DC. */
const DC_FIRST = /\bDCs? ?[:=]? ?(\d+)(?:d6)?\b(?! ?(?:shots?|rounds|rds|m)\b)/i;
const DC_LAST = /\b(\d+)(?:d6)? ?DCs?\b/i;
const KD = /(?<!\p{L})KD(?!\p{L})/giu;
const STUN = /\bstun(ning)?\b/i;
const STUN_ONLY = /\bstun only\b/i;
const UNARMED = /^(punch|kick|fists?|unarmed)\b/i;

/** `hasMore` where the text says something that the sheet has no place for. */
interface Read<Found> {
  found: Found;
  hasMore: boolean;
}

export function statesKit(text: string): boolean {
  return statedSp(withSp(text)) !== undefined || typedWeapon(withDice(text), false) !== undefined;
}

export function weaponOf(part: Part, id: string, remarks: Remarks): Read<Weapon> | undefined {
  const typed = typedWeapon(withDice(part.text), part.under === 'weapons');
  // What Cyberpunk's reader has to say is about Cyberpunk's numbers.
  const plain = typed && fuzionWeapon({ ...readWeapon(typed, new Remarks()), id });
  if (!typed || !plain) return undefined;

  const { name, dc } = plain;
  const isUnarmed = UNARMED.test(name);
  if (lineOf(typed.damage).toLowerCase() !== `${dc}d6`)
    remarks.assumed.push(`${name}: ${quoted(typed.damage)} is taken as DC ${dc}.`);
  const isGuessed = !typed.type && !typed.magazine && !isUnarmed && !suggestsWeapon(name);
  if (isGuessed && plain.kind === 'firearm')
    remarks.needed.push(`${name} is taken as a firearm. If it is not, change it on the sheet.`);
  const metres = lineOf(typed.range).replace(/ ?m$/i, '');
  const found: Weapon = {
    ...plain,
    ...(isUnarmed && { kind: 'melee', skill: 'handtohand' }),
    harm: isUnarmed || STUN.test(part.text) ? 'stun' : 'lethal',
    accuracy: remarks.whole(typed.accuracy, `${name}: accuracy`, LIMITS.modifier),
    magazine: remarks.whole(typed.magazine, `${name}: magazine`, LIMITS.points),
    range: remarks.whole(metres, `${name}: range`, LIMITS.range, PLAIN_WEAPON.range),
  };
  const about = (typed.about ?? '').replace(STUN, '');
  return { found, hasMore: Boolean(about || typed.rateOfFire || typed.reliability) };
}

/** A piece has one KD, so "KD 14 torso, 10 arms" is two pieces. */
export function armourOf(part: Part, id: string, remarks: Remarks): Read<Armour[]> | undefined {
  const typed = typedArmour({ ...part, text: withSp(part.text) }, remarks);
  if (!typed) return undefined;
  const kds = ZONES.map((zone) =>
    Math.max(...LOCATIONS_OF[zone].map((at) => wholeIn(typed.sp[at], LIMITS.kd) ?? Number.NaN)),
  );
  if (kds.some(Number.isNaN)) return undefined;
  const found = [...new Set(kds.filter((kd) => kd > 0))].map((kd) => ({
    id: `${id}-${kd}`,
    name: clipped(typed.name) || 'Armour',
    kd,
    covers: ZONES.filter((_, index) => kds[index] === kd),
    stunOnly: STUN_ONLY.test(part.text),
    worn: true,
  }));
  if (found.length === 0) return undefined;
  return { found, hasMore: Boolean(typed.about || typed.ev) };
}

export function withDice(text: string): string {
  return text.replace(DC_FIRST.test(text) ? DC_FIRST : DC_LAST, '$1d6');
}

export function withSp(text: string): string {
  return text.replace(KD, 'SP');
}
