// What a format's reader finds: it knows where things are, and leaves all checking to the rest.
import type { Location, Stat } from '../../rules/cyberpunk/sheet/sheet';

export interface FoundSkill {
  name: string;
  stat?: unknown;
  level: unknown;
  /** Standing bonuses that the file lists apart from the level. */
  bonuses?: unknown[];
}

export interface FoundWeapon {
  name: string;
  /** In the file's own words: "P", "Pistol", "MEL". */
  type: string;
  damage: unknown;
  skill?: string;
  /** Made with the character's best martial art, whatever `skill` says. */
  martial?: boolean;
  thrown?: boolean | undefined;
  piercing?: boolean | undefined;
  accuracy?: unknown;
  range?: unknown;
  rateOfFire?: unknown;
  magazine?: unknown;
  roundsLeft?: unknown;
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

export interface Found {
  /** Names the format in the preview. */
  source: string;
  name: string;
  role: string;
  stat: (stat: Stat) => unknown;
  skills: FoundSkill[];
  weapons?: FoundWeapon[];
  armour?: FoundArmour[];
  boosts?: FoundBoost[];
  /** Lines of prose, which may state a weapon, an SP or a boost. */
  cyberware: string[];
  gear: string[];
  /** The names of all cyberware that is in the body, where not all of it is prose. */
  installed?: string[];
  /** Lines that are only listed, since their numbers are found above or mean nothing here. */
  listed?: string[];
  notes: [label: string, value: unknown][];
  /** What the reader saw and passed over, in sentences. */
  leftOut?: string[];
  money?: unknown;
  /** On Classic FNFF's track. */
  damage?: unknown;
}
