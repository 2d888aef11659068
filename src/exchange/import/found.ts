// What a format's reader finds: it knows where things are, and leaves all checking to the rest.
import type { ArmouryItem } from '../../game/armoury';
import type { Cyberware, Limb, Location, Stat } from '../../rules/cyberpunk/sheet/sheet';

export interface FoundSkill {
  name: string;
  stat?: unknown;
  level: unknown;
  /** Standing bonuses that the file lists apart from the level. */
  bonuses?: unknown[];
  /** The level of a chip that stands in its place. */
  chip?: unknown;
  multiplier?: unknown;
  /** Those that are kept with this skill. */
  improvementPoints?: unknown;
}

export interface FoundWeapon {
  name: string;
  /** In the file's own words: "P", "Pistol", "MEL". */
  type: string;
  damage: unknown;
  skill?: string;
  /** For one whose type and name say nothing: the only skill that its owner has with guns. */
  onlyGunSkill?: string | undefined;
  /** Made with the character's best martial art, whatever `skill` says. */
  martial?: boolean;
  thrown?: boolean | undefined;
  piercing?: boolean | undefined;
  accuracy?: unknown;
  range?: unknown;
  rateOfFire?: unknown;
  magazine?: unknown;
  roundsLeft?: unknown;
  reliability?: unknown;
  /** The name of its ammunition or its edge, which may be a mere calibre. */
  load?: string;
  /** The ammunition in each spare magazine. */
  spares?: string[];
  implanted?: boolean;
  /** The prose that it was made out of, where that took some guessing. */
  guessedFrom?: string;
  about?: string;
}

export interface FoundArmour {
  name: string;
  sp: Record<Location, unknown>;
  /** SP that hits have taken off. */
  wear?: Record<Location, unknown>;
  ev?: unknown;
  hard?: boolean | undefined;
  worn: boolean;
  implanted: boolean;
  about?: string;
}

export interface FoundBoost {
  name: string;
  raises: Stat | 'initiative';
  amount: unknown;
  active: boolean;
}

export interface FoundBonus {
  to: string;
  /** By name, where `to` is `skill`. */
  skill?: string;
  amount: unknown;
}

export interface FoundImplant {
  name: string;
  active: boolean;
  /** What it cost, and what each of its options did. */
  humanity?: unknown[];
  /** Prose, where that is all there is to say what it does. */
  words?: string;
  /** What it does was made out of prose, so the stats may include it. */
  isOnlyNamed?: boolean;
  bonuses?: FoundBonus[];
  chip?: { skill: string; level: unknown };
  parts?: Partial<
    Pick<Cyberware, 'timer' | 'group' | 'limb' | 'limbOption' | 'strength' | 'smartgunLink'>
  >;
  /** Of a limb whose side is not stated. */
  otherSide?: Limb;
  /** To a limb. */
  damage?: unknown;
}

export interface Found {
  /** Names the format in the preview. */
  source: string;
  name: string;
  role: string;
  stat: (stat: Stat) => unknown;
  skills: FoundSkill[];
  weapons?: FoundWeapon[];
  armour?: FoundArmour[];
  /** Weapons and armour that are ready as they are, from the armoury. */
  stocked?: ArmouryItem[];
  boosts?: FoundBoost[];
  /** Lines of prose, which may state a weapon, an SP or a boost. */
  cyberware: string[];
  gear: string[];
  /** Cyberware that the file lists item by item. */
  implants?: FoundImplant[];
  /** Its numbers are known to leave out every bonus to initiative. */
  lacksInitiative?: boolean;
  /** In all, where the file's EMP does not allow for it yet. */
  humanityLost?: unknown;
  /** Lines that are only listed, since their numbers are found above or mean nothing here. */
  listed?: string[];
  notes: [label: string, value: unknown][];
  /** What the reader saw and passed over, in sentences. */
  leftOut?: string[];
  money?: unknown;
  improvementPoints?: unknown;
  reputation?: unknown;
  /** On Classic FNFF's track. */
  damage?: unknown;
}
