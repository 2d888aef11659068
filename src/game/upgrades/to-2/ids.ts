// Format 1's rules went by names. What they made of each name is written down here as an id, by
// their own patterns and not by today's, so that no number changes.
import { readDamage } from '../../../rules/core/damage-notation';
import type { Fields } from '../upgrade';
import { withBelongings } from './belongings';

interface Named {
  name: string;
}

interface OldSkill extends Named {
  id: string;
  level: number;
}

interface OldWeapon extends Named {
  skill: string;
  damage?: string;
  piercing?: string;
}

interface Skills {
  spellings: Record<string, RegExp>;
  /** Those that had one spelling. */
  others: string[];
  /** Keys that the rules took for one of these, though a weapon told them apart. */
  kin: Record<string, RegExp>;
}

const CYBERPUNK: Skills = {
  spellings: {
    dodge: /^dodge/,
    awareness: /^(awareness|notice$)/,
    athletics: /^athletics?$/,
    handgun: /^(handguns?|pistols?)$/,
    submachinegun: /^(submachineguns?|smgs?)$/,
    rifle: /^rifles?$/,
    heavyweapons: /^(heavy|hvy)weapons?$/,
    melee: /^melee(weapons?)?$/,
    brawling: /^brawl(ing)?$/,
  },
  others: ['archery', 'combatsense', 'fencing', 'firstaid', 'medicaltech'],
  kin: { brawling: /^brawling/, martialarts: /^martialart/, medicaltech: /^medtech$/ },
};

const FUZION: Skills = {
  spellings: {
    evade: /^((melee|ranged|handtohand)?eva(de|sion)|dodge)$/,
    firearms: /^firearms?$/,
    handtohand: /^(handtohand|hth|brawl(ing)?)$/,
    melee: /^melee(weapons?)?$/,
    firstaid: /^(firstaid|paramedic|medic(al|ine)?)$/,
  },
  others: [
    'apportation',
    'archery',
    'athletics',
    'concentration',
    'driving',
    'education',
    'mechanics',
    'perception',
    'persuasion',
    'stealth',
    'streetwise',
    'surgery',
    'throwing',
  ],
  kin: {},
};

const LOADS = new Map<unknown, string>([
  ['half', 'ap'],
  ['third', 'apThird'],
  ['quarter', 'apQuarter'],
]);
/** No number changes by it: no weapon of format 1 tells hard armour from soft. */
const HARD = /helm|\bflac?k|\briot|plate|plating|\bhard|metal ?gear|door ?gunner|\bshield/i;
/** Format 1 made nothing of a martial art's name, which cost it its bonuses. */
const STYLES = {
  aikido: /aikido/,
  animalkungfu: /kungfu/,
  thaiboxing: /thaibox|thaikickbox|muaythai/,
  boxing: /^(martialarts?|ma)?boxing$/,
  capoeira: /capo?ei?ra|capoeria/,
  choilifut: /cho[iy]l(i|ee)fut/,
  judo: /judo/,
  karate: /karate/,
  savate: /savate/,
  taekwondo: /taekw[oa]ndo/,
  wrestling: /^(martialarts?|ma)?wrestling$/,
};

const GRENADE = /gr[ae]na[dt]|molotov|\bfrag|flash.?bang|bomb/i;
const BLASTS = {
  grenade: /grenade/i,
  molotov: /molotov/i,
  flame: /flame/i,
  // Whole words only: a gun with a blast now explodes on every shot, and a Minerva should not.
  mine: /\bmines?\b/i,
  claymore: /claymore/i,
  c6: /\bc-?6/i,
  rpg: /rpg|rocket/i,
  missile: /^(?!.*micro).*missile/i,
  micro: /micro.*missile/i,
};

export function sheetWithIds(stored: Fields): Fields {
  const old = withBelongings(stored);
  const family = old.family === 'fuzion' ? FUZION : CYBERPUNK;
  const rows = old.skills as OldSkill[];
  const skills = rows.map((row) => {
    const countsAs = idOf(family, row.name);
    return countsAs ? { ...row, countsAs } : row;
  });
  const weapons = old.weapons as OldWeapon[];
  if (family === FUZION) {
    const armed = weapons.map((weapon) => withSkill(FUZION, rows, weapon));
    return { ...old, skills, weapons: armed, boosts: [] };
  }
  return {
    ...old,
    skills: skills.map(withStyle),
    weapons: weapons.map((weapon) => weaponOf(rows, weapon)),
    armour: (old.armour as Named[]).map(armourOf),
    boosts: (old.boosts as Fields[]).map(boostOf),
  };
}

export function itemWithIds(old: Fields): Fields {
  const item = old.item as OldWeapon;
  return { ...old, item: old.type === 'weapon' ? weaponOf([], item) : armourOf(item) };
}

/** A descriptive wound had its location's label, of which the id is the lower case. */
export function woundsWithIds(old: Fields): Fields {
  const hurts = old.descriptive as { wounds: { location: string }[] } | undefined;
  if (!hurts) return old;
  const wounds = hurts.wounds.map((wound) => ({
    ...wound,
    location: wound.location.toLowerCase(),
  }));
  return { ...old, descriptive: { ...hurts, wounds } };
}

/** Format 1 had armour piercing on the gun, or written in its damage. */
export function loadOf(piercing: unknown, damage: unknown): { load?: string } {
  const reading = readDamage(`${damage}`);
  const load = LOADS.get(piercing) ?? (reading.ok ? LOADS.get(reading.damage.piercing) : undefined);
  return load ? { load } : {};
}

function weaponOf(rows: OldSkill[], { piercing, ...old }: OldWeapon): Fields {
  const blasts = matching(BLASTS, old.name);
  return {
    ...withSkill(CYBERPUNK, rows, old),
    ...loadOf(piercing, old.damage),
    ...(GRENADE.test(old.name) && { grenade: true }),
    ...(blasts.length > 0 && { blasts }),
  };
}

function withStyle(row: OldSkill): Fields {
  const [style] = matching(STYLES, keyOf(CYBERPUNK, row.name));
  return style ? { ...row, countsAs: 'martialarts', style } : { ...row };
}

function boostOf({ raises, amount, ...old }: Fields): Fields {
  return { ...old, bonuses: [{ to: raises, amount }] };
}

function armourOf(old: Named): Named {
  return {
    ...old,
    ...(/weave/i.test(old.name) && { weave: true }),
    ...(HARD.test(old.name) && { hard: true }),
  };
}

/** By a known id only where that leads to the very row that the name did. */
function withSkill(family: Skills, rows: OldSkill[], old: OldWeapon): Fields {
  const key = keyOf(family, old.skill);
  const bestFirst = rows.toSorted((a, b) => b.level - a.level);
  const row = bestFirst.find(({ name }) => keyOf(family, name) === key);
  const rowById = bestFirst.find(({ name }) => idOf(family, name) === key);
  if (isKnown(family, key) && row === rowById) return { ...old, skill: key };
  return { ...old, skill: row ? { row: row.id, name: row.name } : { name: old.skill } };
}

function keyOf({ spellings }: Skills, name: string): string {
  const letters = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return matching(spellings, letters)[0] ?? letters;
}

function idOf(family: Skills, name: string): string | undefined {
  const key = keyOf(family, name);
  return isKnown(family, key) ? key : matching(family.kin, key)[0];
}

function isKnown({ spellings, others }: Skills, key: string): boolean {
  return Object.hasOwn(spellings, key) || others.includes(key);
}

function matching(patterns: Record<string, RegExp>, text: string): string[] {
  return Object.keys(patterns).filter((id) => patterns[id]?.test(text));
}
