import { NO_BELONGINGS } from '../../common/belongings';
import { matchedSkill, skillKeyOf } from '../../common/matching';
import { FRESH } from '../../contracts/state';
import type { FuzionFighter } from '../scene';
import { ARMOUR } from './gear';
import { type FuzionSheet, type Skill, ZONES } from './sheet';
import { SKILL_BOOK, usualStat } from './skills';

export function skills(levels: Record<string, number>): Skill[] {
  return Object.entries(levels).map(([name, level]) => ({
    id: skillKeyOf(SKILL_BOOK, name),
    ...matchedSkill(SKILL_BOOK, name),
    stat: usualStat(name) ?? 'INT',
    level,
    repertoire: null,
  }));
}

const NONE_BOUGHT = { Light: 0, Medium: 0, Heavy: 0, Critical: 0, Terminal: 0 };

export const BLANK: FuzionSheet = {
  family: 'fuzion',
  role: '',
  edition: 'total',
  stats: { INT: 4, WILL: 4, PRE: 4, TECH: 4, REF: 4, DEX: 4, CON: 4, STR: 4, BODY: 4, MOVE: 4 },
  instantStats: { Mental: 4, Combat: 4, Physical: 4, Movement: 4 },
  skills: skills({ Firearms: 0, 'Hand to Hand': 0, Evade: 0, Perception: 0 }),
  weapons: [],
  armour: [],
  boosts: [],
  boughtUp: { sdc: NONE_BOUGHT, hdc: NONE_BOUGHT },
  combatReflexes: 0,
  boughtInitiative: 0,
  channelling: {
    on: false,
    gender: 'female',
    augmentation: [],
    affinity: { earth: 0, air: 0, fire: 0, water: 0, spirit: 0 },
    taveren: 1,
    magicalDefence: 0,
    sanityLost: 0,
    memory: 0,
    invention: 0,
    traits: {},
  },
  ...NO_BELONGINGS,
  notes: '',
};

/** Someone unhurt who is known by two numbers. Their CON is taken to match their BODY. */
export function plainTarget(body: number, kd: number): FuzionFighter {
  const sheet = {
    ...BLANK,
    stats: { ...BLANK.stats, BODY: body, CON: body },
    armour: [{ ...ARMOUR.hardSuit, name: 'Armour', kd, covers: [...ZONES] }],
  };
  return { id: 'target', name: 'Target', kind: 'npc', sheet, condition: FRESH, place: {} };
}
