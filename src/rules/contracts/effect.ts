// Cyberware, a drug, a jam, a hold, a burn and a referee's note are all a name and its bonuses.

/** What a bonus can go to, apart from a stat or a skill. */
export const ROLL_NAMES = {
  initiative: 'Initiative',
  rolls: 'Attack and skill rolls',
  attack: 'Attacks',
  ranged: 'Ranged attacks',
  melee: 'Melee attacks',
  meleeDamage: 'Melee damage',
  defence: 'Defence',
  stunSave: 'Stun saves',
  deathSave: 'Death saves',
  /** Its amount multiplies, and `healing` is added afterwards. */
  healingRate: 'Healing speed',
  healing: 'Healing a day',
} as const;

export type RollId = keyof typeof ROLL_NAMES;

export interface NamedSkill {
  /** Of a row of the sheet, or of a skill that the rules know. */
  id: string;
  name: string;
}

export interface Bonus {
  /** A stat, a `RollId`, or `skill`. */
  to: string;
  skill?: NamedSkill | undefined;
  amount: number;
}

/** On a sheet: something that gives bonuses while it is on, or for a time once it is triggered. */
export interface Boost {
  id: string;
  name: string;
  bonuses: Bonus[];
  /** Of one with no `timer`. */
  active: boolean;
  timer?: Timer | undefined;
  /** Of those in one group, only one acts at a time. */
  group?: string | undefined;
}

export interface Timer {
  /** A number, or dice: "1d6+2". */
  turns: string;
  /** It starts with the turn after it is triggered. */
  isDelayed?: boolean | undefined;
  perDay?: number | undefined;
}

/** In a condition: something that is acting on a fighter. */
export interface Effect {
  /** To start an effect replaces any other with its id. */
  id: string;
  name: string;
  bonuses: Bonus[];
  /** On the condition's count of `turns`: it acts from `starts`, and is over at `ends`. */
  starts?: number | undefined;
  ends?: number | undefined;
  /** It counts only in attacks on the foe with this id. */
  against?: string | undefined;
  /** Any other ends with the fight. */
  outlastsFight?: boolean | undefined;
  /** It ends with the fighter's next attack. */
  isForOneAttack?: boolean | undefined;
  /** The whole table can see it. */
  isShown?: boolean | undefined;
  /** The fighter who keeps it up. It ends when they go down. */
  by?: string | undefined;
  /** The total that it takes to break out of it. */
  toBeat?: number | undefined;
}

/** All that other phones learn of an effect. */
export type ShownEffect = Pick<Effect, 'id' | 'name' | 'by'>;
