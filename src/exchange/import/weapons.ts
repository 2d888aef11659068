import { readItem } from '../../rules/common/belongings';
import { skillNamed } from '../../rules/common/matching';
import { readDamage } from '../../rules/core/damage-notation';
import { edgeNamed, weaponNamed } from '../../rules/cyberpunk/sheet/gear-names';
import { loadNamed, loadWritten, unusedNote } from '../../rules/cyberpunk/sheet/load-names';
import { LIMITS, type Weapon } from '../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK } from '../../rules/cyberpunk/sheet/skill-list';
import type { Spare } from '../../rules/cyberpunk/sheet/stored';
import { PLAIN_WEAPON } from '../../rules/cyberpunk/sheet/weapons';
import type { FoundWeapon } from './found';
import { clipped, isBlank, lineOf } from './loose';
import { numberIn, quoted, type Remarks, wholeIn } from './remarks';
import { skillName } from './skill-names';
import { statNamed } from './stats';

export type NewWeapon = Omit<Weapon, 'id'>;

/** In order, so that a "Heavy Pistol" is a pistol. */
const SKILL_BY_TYPE: [pattern: RegExp, skill: string][] = [
  [/smg|sub-? ?machine/i, 'Submachinegun'],
  [/^p$|pistol|handgun|revolver/i, 'Handgun'],
  [/^(r$|rif|sht|shg)|rifle|shotgun/i, 'Rifle'],
  [/^(m$|mel)|melee/i, 'Melee'],
  [/^(hvy|heavy|mg$)|machine ?gun/i, 'Heavy Weapons'],
];

const SKILL_BY_NAME: [pattern: RegExp, skill: string][] = [
  [/smg|submachine/i, 'Submachinegun'],
  [/launcher|cannon|machine ?gun|flame ?thrower|missile|rocket/i, 'Heavy Weapons'],
  [/rifle|shotgun|carbine/i, 'Rifle'],
  [/pistol|revolver|handgun|taser|needle/i, 'Handgun'],
  [/knife|blade|sword|katana|axe\b|club|baton|knuck|claw|ripper|wolver|scratcher/i, 'Melee'],
  [/machete|dagger|\bspear\b/i, 'Melee'],
];

const CLOSE_SKILLS = /^(Melee|Fencing|Brawling|Martial Arts)/;
const THROWN = /grenades?\b|shuriken|throwing|molotov/i;
const SMART = /\bsmart(?!plate| ?goggle)/i;
const LAUNCHED = /launch|pistol|rifle|gun\b|\d\s?mm/i;

const SHOTGUN = /^(sht|shg)$|shotgun/i;
/** Books give a 12 gauge its closest damage alone. */
const BUCKSHOT = /^4d6(?= ?(\((00|12 ?ga\w*)\))?$)/i;
const RELIABILITIES: [pattern: RegExp, reliability: Weapon['reliability']][] = [
  [/^(vr|very)/i, 'very'],
  [/^(ur|un)/i, 'unreliable'],
  [/^(st|rel|normal)/i, undefined],
];

/** Few guns are this accurate by themselves, so the link is likely counted already. */
const LINKED_ACCURACY = 4;
/** In metres, of a whip or a polearm. */
const LONGEST_REACH = 5;

export function readWeapon(found: FoundWeapon, remarks: Remarks, isLinked = false): NewWeapon {
  const written = clipped(found.name) || 'Unnamed weapon';
  const isThrown = found.thrown || (THROWN.test(written) && !LAUNCHED.test(written));
  // What is thrown is counted, so "Grenade x3" is three throws.
  const { name, count } = isThrown ? readItem(written) : { name: written, count: 1 };
  const skill = skillOf(found, name, isThrown, remarks);
  const isClose = CLOSE_SKILLS.test(skill) || skillByType(found.type) === 'Melee';

  const damage = damageOf(found, name, remarks);
  if (found.guessedFrom) {
    remarks.assumed.push(
      `${name} is a weapon of ${damage}, going by ${quoted(found.guessedFrom)}.`,
    );
  }
  const reading = readDamage(damage);
  if (!reading.ok) remarks.needed.push(`${name}: ${reading.reason}`);
  const note = unusedNote(damage);
  if (note) remarks.assumed.push(`${name}: ${note}`);
  const stated = loadWritten(damage) ?? loadNamed(found.load ?? '') ?? (found.piercing && 'ap');
  const edge = !stated && (isClose || isThrown) && edgeNamed(name);
  if (edge) remarks.assumed.push(`${name} is ${edge}, going by its name.`);
  const load = stated === 'standard' ? undefined : stated || edge;
  const reliability = reliabilityOf(found.reliability, name, remarks);
  const accuracy = remarks.whole(found.accuracy, `${name}: accuracy`, LIMITS.modifier);
  const weapon: NewWeapon = {
    ...PLAIN_WEAPON,
    ...weaponNamed(name),
    skill: skillNamed(SKILL_BOOK, [], skill),
    damage,
    ...(load && { load }),
    ...(reliability && { reliability }),
    accuracy,
  };

  if (isThrown) {
    leaveOut(name, { 'rate of fire': found.rateOfFire, magazine: found.magazine }, remarks);
    const magazine = count > 1 ? remarks.whole(count, `${name}: number`, LIMITS.rounds) : 0;
    return { ...weapon, kind: 'thrown', range: metresIn(found.range), magazine };
  }
  if (isClose) {
    leaveOut(name, { 'rate of fire': found.rateOfFire, range: found.range }, remarks);
    // Files give every club one shot. More than that is charges, as in a shock glove.
    const charges = wholeIn(found.magazine, LIMITS.rounds) ?? 0;
    return { ...weapon, kind: 'melee', magazine: charges > 1 ? charges : 0 };
  }
  const isSmart = SMART.test(`${found.name} ${found.about}`);
  const fittings = isSmart ? smartFittings(weapon, isLinked, remarks) : [];
  const spares = sparesOf(found.spares ?? []);
  return { ...weapon, ...gunNumbers(found, name, remarks), fittings, ...(spares[0] && { spares }) };
}

function damageOf(found: FoundWeapon, name: string, remarks: Remarks): string {
  const damage = clipped(lineOf(found.damage));
  const isSlug = loadNamed(found.load ?? '') === 'slug';
  if (!SHOTGUN.test(found.type) || isSlug || !BUCKSHOT.test(damage)) return damage;
  remarks.assumed.push(`${name} is a shotgun, so its 4d6 falls to 3d6 and 2d6 with range.`);
  return '4d6/3d6/2d6';
}

function reliabilityOf(raw: unknown, name: string, remarks: Remarks): Weapon['reliability'] {
  const known = RELIABILITIES.find(([pattern]) => pattern.test(lineOf(raw)));
  if (!known && !isBlank(raw)) {
    remarks.assumed.push(`${name}: a reliability of ${quoted(raw)} is taken as standard.`);
  }
  return known?.[1];
}

function sparesOf(magazines: string[]): Spare[] {
  const loads = magazines.slice(0, LIMITS.spares.max).map((name) => loadNamed(name) ?? 'standard');
  const countOf = (load: string): number => loads.filter((each) => each === load).length;
  return [...new Set(loads)].map((load) => ({ load, count: countOf(load) }));
}

/** For a weapon's description: a calibre changes no number, but players want to know it. */
export function ammunitionNote(ammunition: string): string {
  return isBlank(ammunition) || loadNamed(ammunition) ? '' : `Ammunition: ${ammunition}.`;
}

/** Names the numbers that only a gun keeps. Files fill them with 0 or 1 for the rest. */
function leaveOut(name: string, fields: Record<string, unknown>, remarks: Remarks): void {
  for (const [field, raw] of Object.entries(fields)) {
    if (isBlank(raw) || /^[01] ?m?$/i.test(lineOf(raw))) continue;
    remarks.leftOut.push(`${name}: its ${field} of ${quoted(raw)}, since it is no gun.`);
  }
}

function smartFittings(
  { name, accuracy }: NewWeapon,
  isLinked: boolean,
  remarks: Remarks,
): Weapon['fittings'] {
  if (isLinked && accuracy < LINKED_ACCURACY) {
    remarks.assumed.push(
      `${name} is a linked smartgun. Switch that off if its accuracy includes the +2.`,
    );
    return ['smartgun'];
  }
  const cause = isLinked ? 'its accuracy seems to include the +2' : 'no link is listed for it';
  remarks.assumed.push(`${name} has Smartgun switched off, since ${cause}.`);
  return [];
}

export function suggestsWeapon(name: string): boolean {
  return THROWN.test(name) || SKILL_BY_NAME.some(([pattern]) => pattern.test(name));
}

function skillByType(type: string): string | undefined {
  return SKILL_BY_TYPE.find(([pattern]) => pattern.test(type))?.[1];
}

function skillOf(found: FoundWeapon, name: string, isThrown: boolean, remarks: Remarks): string {
  // Foundry puts a stat here until a skill is chosen.
  const stated = isBlank(found.skill) || statNamed(found.skill) ? '' : skillName(found.skill ?? '');
  if (stated) return stated;
  if (isThrown) return 'Athletics';
  if (/\b(cross|long)?bow\b/i.test(name)) return 'Archery';
  const byType = skillByType(found.type);
  if (byType) return byType;

  const byName = SKILL_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  const likely = byName ?? (shoots(found) ? found.onlyGunSkill : undefined);
  const cause = byName ? 'going by its name' : 'the only gun skill that is listed';
  if (likely) remarks.assumed.push(`${name} is used with ${likely}, ${cause}.`);
  else remarks.needed.push(`${name}: the file does not say which skill it is used with.`);
  return likely ?? '';
}

/** Dice alone may be a club's. */
function shoots({ magazine, rateOfFire, range }: FoundWeapon): boolean {
  return !isBlank(magazine) || !isBlank(rateOfFire) || (metresIn(range) ?? 0) > LONGEST_REACH;
}

function gunNumbers(
  found: FoundWeapon,
  name: string,
  remarks: Remarks,
): Pick<Weapon, 'range' | 'rateOfFire' | 'magazine'> {
  const range = metresIn(found.range);
  if (range === null) {
    const isMissing = isBlank(found.range) || numberIn(found.range) === 0;
    const fault = isMissing ? 'no range is given' : `range ${quoted(found.range)} is not in metres`;
    remarks.needed.push(`${name}: ${fault}.`);
  }
  if (isBlank(found.magazine)) {
    remarks.assumed.push(`${name} has no magazine given, so its rounds are not counted.`);
  }
  if (isBlank(found.rateOfFire)) {
    remarks.assumed.push(`${name} has no rate of fire given, so it is 1.`);
  }
  // "30+1" has one in the chamber.
  const magazine = lineOf(found.magazine).replace(/\+ ?1$/, '') || found.magazine;
  return {
    range,
    rateOfFire: rateOf(found.rateOfFire, name, remarks),
    magazine: remarks.whole(magazine, `${name}: magazine`, LIMITS.rounds),
  };
}

function metresIn(raw: unknown): number | null {
  const bare = clipped(lineOf(raw)).replace(/ ?(m|м|meters?|metres?)\.?$/i, '');
  return wholeIn(bare, LIMITS.range) ?? null;
}

/** "1/3/20" lists the modes of fire, and "1/2" or ".5" is a shot every other turn. */
function rateOf(raw: unknown, name: string, remarks: Remarks): number {
  const text = clipped(lineOf(raw));
  const isSlow = text === '1/2' || /^0?\.\d+$/.test(text);
  const hasModes = /^\d{1,3}( ?([/-]|or) ?\d{1,3})+$/i.test(text);
  if (!isSlow && !hasModes) {
    return Math.max(1, remarks.whole(raw, `${name}: rate of fire`, LIMITS.rounds, 1));
  }
  const rate = isSlow ? 1 : Math.max(1, ...text.split(/\D+/).map(Number));
  remarks.assumed.push(`${name}: a rate of fire of ${quoted(raw)} is taken as ${rate}.`);
  return rate;
}
