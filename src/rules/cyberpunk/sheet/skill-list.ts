import { type SkillBook, skillIdOf, skillKeyOf } from '../../common/matching';
import { SKILL_IDS, type SkillId, STATS, type Stat } from './sheet';
import { SKILL_NAMES } from './skills';
import { STYLES } from './styles';

export const SKILL_BOOK: SkillBook<SkillId> = {
  ids: SKILL_IDS,
  names: SKILL_NAMES,
  spellings: {
    athletics: /^athletic$/,
    awareness: /^(awareness|notice$)/,
    brawling: /^brawl(ing|$)/,
    dodge: /^dodge/,
    handgun: /^(handguns|pistols?)$/,
    heavyweapons: /^(heavy|hvy)weapons?$/,
    martialarts: /^martialart/,
    medicaltech: /^medtech$/,
    melee: /^meleeweapons?$/,
    rifle: /^rifles$/,
    submachinegun: /^(submachineguns|smgs?)$/,
  },
  styles: {
    of: 'martialarts',
    spellings: {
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
    },
  },
};

export function skillKey(name: string): string {
  return skillKeyOf(SKILL_BOOK, name);
}

/** The game's skills by their stat, the roles' special abilities among them. Any other skill can be entered too. */
const COMMON: Partial<Record<Stat, string[]>> = {
  REF: [
    'Archery',
    'Athletics',
    'Brawling',
    'Dance',
    'Dodge',
    'Driving',
    'Fencing',
    'Handgun',
    'Heavy Weapons',
    'Martial Arts',
    'Melee',
    'Motorcycle',
    'Operate Heavy Machinery',
    'Pilot',
    'Rifle',
    'Stealth',
    'Submachinegun',
  ],
  INT: [
    'Accounting',
    'Anthropology',
    'Awareness',
    'Biology',
    'Botany',
    'Chemistry',
    'Composition',
    'Credibility',
    'Diagnose Illness',
    'Education',
    'Expert',
    'Family',
    'Gamble',
    'Geology',
    'Hide',
    'History',
    'Interface',
    'Language',
    'Library Search',
    'Mathematics',
    'Physics',
    'Programming',
    'Resources',
    'Shadow',
    'Stock Market',
    'System Knowledge',
    'Teaching',
    'Wilderness Survival',
    'Zoology',
  ],
  TECH: [
    'Aero Tech',
    'AV Tech',
    'Basic Tech',
    'Cryotank Operation',
    'Cyberdeck Design',
    'Cybertech',
    'Demolitions',
    'Disguise',
    'Electronic Security',
    'Electronics',
    'First Aid',
    'Forgery',
    'Gyro Tech',
    'Jury Rig',
    'Medical Tech',
    'Paint or Draw',
    'Pharmaceuticals',
    'Photo & Film',
    'Pick Lock',
    'Pick Pocket',
    'Play Instrument',
    'Weaponsmith',
  ],
  COOL: [
    'Authority',
    'Charismatic Leadership',
    'Interrogation',
    'Intimidate',
    'Oratory',
    'Resist Torture',
    'Streetdeal',
    'Streetwise',
  ],
  EMP: [
    'Human Perception',
    'Interview',
    'Leadership',
    'Perform',
    'Persuasion',
    'Seduction',
    'Social',
  ],
  BODY: ['Endurance', 'Strength Feat', 'Swimming'],
  ATTR: ['Personal Grooming', 'Wardrobe'],
};

export const COMMON_SKILLS: { name: string; stat: Stat }[] = STATS.flatMap((stat) =>
  (COMMON[stat] ?? []).map((name) => ({ name, stat })),
);

const IN_A_FIGHT = [
  'Handgun',
  'Submachinegun',
  'Rifle',
  'Heavy Weapons',
  'Melee',
  'Brawling',
  'Martial Arts',
  'Dodge',
  'Athletics',
  'Awareness',
  'Stealth',
  'First Aid',
];

/** To pick from, under their headings. */
export const SKILL_LIST: Record<string, string[]> = {
  'In a fight': IN_A_FIGHT,
  'Martial arts': Object.values(STYLES).map(({ name }) => name),
  ...Object.fromEntries(
    Object.entries(COMMON).map(([stat, names]) => [
      stat,
      names.filter((name) => !IN_A_FIGHT.includes(name)),
    ]),
  ),
};

/** The stat of a common skill, also under a longer name such as "Hide/Evade". */
/** Working out a key is slow, and a crowd of NPCs has hundreds of skills. */
let statsByKey: { key: string; stat: Stat }[] | undefined;

export function usualStat(name: string): Stat | undefined {
  if (skillIdOf(SKILL_BOOK, name) === 'martialarts') return 'REF';
  const key = skillKey(name);
  statsByKey ??= COMMON_SKILLS.map((skill) => ({ key: skillKey(skill.name), stat: skill.stat }));
  return statsByKey.find((known) => key.startsWith(known.key))?.stat;
}
