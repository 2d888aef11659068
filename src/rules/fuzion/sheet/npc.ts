// A made-up NPC's sheet, of the starter gear.
import type { Arm, Build, Outfit, Trade } from '../../contracts/npc';
import { type Die, oneOf } from '../../core/dice';
import { BLANK, skills } from './blank';
import { ARMOUR, WEAPONS } from './gear';
import type { Armour, FuzionSheet, Weapon } from './sheet';

const { leathers, vest, jacket, helmet, hardSuit } = ARMOUR;

/** By threat, the least of each. One threat's best shot is no better than the next one's worst. */
const GRADES = [
  { reflexes: 3, nerve: 3, body: 3, skill: 2 },
  { reflexes: 4, nerve: 4, body: 4, skill: 3 },
  { reflexes: 5, nerve: 5, body: 6, skill: 5 },
  { reflexes: 7, nerve: 6, body: 7, skill: 6 },
] as const;

/** There is no automatic fire here. */
const ARMS: Record<Arm, Weapon> = { ...WEAPONS, smg: WEAPONS.mediumPistol };

const OUTFITS: Record<Outfit, Armour[]> = {
  none: [],
  street: [leathers],
  light: [jacket],
  medium: [helmet, vest],
  heavy: [helmet, vest, leathers],
  hard: [hardSuit],
};

const TRADES: Record<Trade, [string, ...string[]]> = {
  street: ['Streetwise', 'Stealth'],
  watch: ['Concentration', 'Stealth'],
  law: ['Persuasion', 'Streetwise', 'Driving'],
  field: ['First Aid', 'Stealth'],
  road: ['Driving', 'Mechanics'],
  office: ['Education', 'Persuasion'],
};

export function npc(build: Build, die: Die): FuzionSheet {
  const { role, threat, training, isProfessional } = build;
  const grade = GRADES[threat];
  const from = (least: number): number => least + die(2) - 1;
  const ordinary = (): number => 2 + die(3);
  const trained = (least: number): number => from(least + training);
  const lesser = (): number => trained(grade.skill - 1);
  return {
    ...BLANK,
    role,
    stats: {
      INT: from(grade.nerve),
      WILL: trained(grade.nerve),
      PRE: ordinary(),
      TECH: ordinary(),
      REF: trained(grade.reflexes),
      DEX: trained(grade.reflexes),
      CON: trained(grade.body),
      STR: trained(grade.body),
      BODY: trained(grade.body),
      MOVE: from(4),
    },
    // Fuzion's starters have no cyberware: this talent stands in for speedware.
    combatReflexes: Math.max(0, isProfessional ? threat : threat - 1),
    skills: skills({
      Firearms: trained(grade.skill),
      Melee: lesser(),
      'Hand to Hand': lesser(),
      Evade: lesser(),
      Perception: lesser(),
      [oneOf(TRADES[build.trade], die)]: from(grade.skill),
    }),
    weapons: [...new Set(build.arms.map((arm) => ARMS[arm]))],
    armour: OUTFITS[build.outfit],
  };
}
