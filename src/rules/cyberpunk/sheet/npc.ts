// A made-up NPC's sheet, of the starter gear and cyberware.
import type { Arm, Build, Outfit, Trade } from '../../contracts/npc';
import { type Die, oneOf } from '../../core/dice';
import { type Implant, withImplant } from '../cyberware/install';
import { CYBERWARE } from '../cyberware/starters';
import { BLANK, skills } from './blank';
import { ARMOUR, WEAPONS } from './gear';
import type { Armour, CyberpunkSheet, Weapon } from './sheet';
import { nameOfSkill } from './skills';

const { leathers, vest, jacket, trousers, helmet, hardSuit } = ARMOUR;
const { kerenzikov1, kerenzikov2, sandevistan, adrenal, lace, blades, skinweave } = CYBERWARE;

type Options<Thing> = [Thing, ...Thing[]];

/** By threat, the least of each. One threat's best shot is no better than the next one's worst. */
const GRADES = [
  { reflexes: 5, nerve: 4, body: 4, skill: 2, sense: 1 },
  { reflexes: 6, nerve: 5, body: 6, skill: 4, sense: 2 },
  { reflexes: 7, nerve: 7, body: 7, skill: 6, sense: 4 },
  { reflexes: 8, nerve: 8, body: 8, skill: 8, sense: 6 },
] as const;

const ARMS: Record<Arm, Weapon> = { ...WEAPONS, rifle: WEAPONS.assaultRifle };

/** Outermost first. */
const OUTFITS: Record<Outfit, Options<Armour[]>> = {
  none: [[]],
  street: [[leathers]],
  light: [[vest], [jacket]],
  medium: [[helmet, jacket], [jacket]],
  heavy: [[helmet, jacket, trousers]],
  hard: [[hardSuit]],
};

const TRADES: Record<Trade, Options<string>> = {
  street: ['Streetwise', 'Intimidate', 'Stealth'],
  watch: ['Human Perception', 'Intimidate', 'Shadow'],
  law: ['Authority', 'Interrogation', 'Driving'],
  field: ['First Aid', 'Stealth', 'Endurance'],
  road: ['Driving', 'Motorcycle', 'Basic Tech'],
  office: ['Education', 'Persuasion', 'Accounting'],
};

/** By threat: one implant is drawn from each list. */
const IMPLANTS: Options<Implant>[][] = [
  [],
  [],
  [[kerenzikov1, adrenal, blades]],
  [[kerenzikov2, sandevistan], [skinweave], [lace, blades]],
];

export function npc(build: Build, die: Die): CyberpunkSheet {
  const { role, threat, training, isProfessional } = build;
  const grade = GRADES[threat];
  const from = (least: number): number => least + die(2) - 1;
  const ordinary = (): number => 3 + die(4);
  const weapons = build.arms.map((arm) => ARMS[arm]);
  const skill = from(grade.skill + training);
  const lesser = (): number => from(Math.ceil(grade.skill / 2) + training);
  const sheet: CyberpunkSheet = {
    ...BLANK,
    role,
    stats: {
      INT: from(grade.nerve),
      REF: from(grade.reflexes + training),
      TECH: ordinary(),
      COOL: from(grade.nerve + training),
      ATTR: ordinary(),
      LUCK: ordinary(),
      MA: from(5),
      BODY: from(grade.body + training),
      EMP: from(5),
    },
    combatSense: isProfessional ? grade.sense : 0,
    skills: skills({
      ...Object.fromEntries(weapons.map((weapon) => [nameOfSkill(weapon.skill), skill])),
      Melee: from(grade.skill + training - 1),
      Brawling: lesser(),
      Dodge: lesser(),
      Athletics: lesser(),
      Awareness: lesser(),
      [oneOf(TRADES[build.trade], die)]: from(grade.skill),
    }),
    weapons,
    armour: oneOf(OUTFITS[build.outfit], die),
  };
  const implants = (IMPLANTS[threat] ?? []).map((options) => oneOf(options, die));
  return implants.reduce(withImplant, sheet);
}
