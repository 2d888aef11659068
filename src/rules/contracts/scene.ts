// The seam between the rule sets and everything else. A family narrows `Scene` to its own sheet
// and rules; a fight only ever holds fighters of its table's family, which makes that sound.

import type { Chart } from '../core/chart';
import type { Option } from '../core/option';
import type { Body, Figure, Status, Track } from '../core/shapes';
import type { Battlefield } from '../map/battlefield';
import type { Action } from './action';
import type { ShownEffect } from './effect';
import type { Fighter, Sheet } from './fighter';
import type { Clock, Place } from './state';
import type { Table } from './table';

export interface Stranger {
  id: string;
  name: string;
  down?: string | undefined;
  /** Standing, unless it is given. */
  posture?: 'standing' | 'kneeling' | 'prone' | undefined;
  effects?: ShownEffect[] | undefined;
  isPlayer?: boolean;
}

export interface Fight<S extends Sheet = Sheet> {
  /** The encounter's or the joined board's. A lone player's fight has none. */
  id?: string | undefined;
  table: Table;
  damage: DamageRules;
  order: TurnOrder;
  /** Everyone whose numbers this phone knows, in seat order. A lone player is a fight of one. */
  fighters: Fighter<S>[];
  /** Others on a joined board, known by name alone. */
  strangers?: Stranger[] | undefined;
  /** An encounter's, or a joined board's. A lone player keeps their own time. */
  clock?: Clock | undefined;
  /** Where the turn stands, for a phone that cannot work it out from strangers: see `Queue`. */
  moment?: Queue['moment'];
  map?: Battlefield | undefined;
}

/** A fight, from where one fighter stands. */
export interface Scene<S extends Sheet = Sheet> extends Fight<S> {
  actor: Fighter<S>;
}

/** A card under Play's All actions. */
export interface Panel {
  title: string;
  note?: string | undefined;
  /** Its note and figures are also shown on the sheet, under the armour. */
  isArmour?: boolean;
  /** Its actions are always in view, beside Luck: triggers, and what is running. */
  isAtHand?: boolean;
  /** Joins the figures at the top of Play. */
  headline?: Figure | undefined;
  /** Places in the turn, in order: segments or phases. */
  steps?: { text: string; state: 'spent' | 'next' | 'later' }[];
  figures?: Figure[];
  lines?: string[];
  actions?: Action[];
}

export interface WeaponInHand {
  /** The value of the attack's `weapon` field. */
  id: string;
  name: string;
  /** All of the below in a line, with its range. */
  summary: string;
  /** Its damage in the terms of the table's rules: "PF 2". */
  power: string;
  /** What is added to the dice, before range and the shot's own modifiers: "+15". */
  total: string;
  /** Undefined where they are not counted. */
  rounds: { left: number; of: number } | undefined;
  reload?: Action | undefined;
}

export interface DamageRules<Sc extends Scene = Scene> {
  options: Option[];
  charts: Chart[];
  /** Up to four, at the top of Play. */
  figures(scene: Sc): Figure[];
  status(fighter: Sc['actor'], table: Table): Status;
  /** `mark` takes the tapped box, from 1, as its `box` field; for a bar it opens as a form. */
  tracks(scene: Sc): { track: Track; mark: Action }[];
  body(fighter: Sc['actor'], table: Table): Body;
  /** The size of the full Luck pool. */
  luck(fighter: Sc['actor'], table: Table): number;
  weapons(scene: Sc): WeaponInHand[];
  panels(scene: Sc): Panel[];
  /** Has the id `attack`, and the fields `weapon` and `target`. */
  attack(scene: Sc): Action;
  /** Has the id `hit`, and takes a `Shot`'s values. */
  takeHit(scene: Sc): Action;
  /** Has the id `tended`, and takes the values of a `Shot` from a medic. */
  tended?(scene: Sc): Action;
  /** The cards of the Downtime screen. The first download does without them. */
  downtime?(scene: Sc): Panel[];
  /** The saves or bleeding that this fighter owes each round, if any. Has the id `upkeep`. */
  upkeep(scene: Sc): Action | undefined;
}

export interface Queue {
  /** Where the turn stands: "segment 10". */
  heading: string;
  /** The segment, phase or initiative that is acting, for telling one moment from the next. */
  moment: number | string | undefined;
  /** Everyone, in the order to show them. */
  rows: { id: string; place: string; note?: string | undefined }[];
  /** Who acts now: several act simultaneously, and none means that the turn is over. */
  now: string[];
  /** Who may act out of turn, as one who holds may. */
  ready?: string[];
  /** Who could act but has no initiative yet. */
  unrolled: string[];
  /** How a tie goes. */
  note?: string | undefined;
  timeline?: Timeline | undefined;
}

export interface Timeline {
  from: number;
  count: number | undefined;
  lanes: { id: string; spent: number[]; coming: number[] }[];
}

export interface TurnOrder<Sc extends Scene = Scene> {
  options: Option[];
  /** Upkeep falls due after this many of its turns. */
  turnsPerRound: number;
  /** Whose go is next depends on how an attack is met, so the count waits for the defender. */
  awaitsDefence?: boolean;
  /** It is played on the encounter's map, if there is one. */
  usesMap?: boolean;
  /** Has the id `initiative`. For a lone player it also starts the new turn. */
  initiative(scene: Sc): Action;
  /** The Play screen's card, with every action that only concerns the turn. */
  panel(scene: Sc): Panel;
  /** Has the id `next`: the fighter does something the app need not resolve, and play moves on. */
  next(scene: Sc): Action;
  queue(fight: Omit<Sc, 'actor'>): Queue;
  /** The fighter at the start of a new turn, before initiative. */
  newTurn(scene: Sc): Fighter;
  /** The fighter without what they can no longer keep up, such as a hold while they are out. */
  settle?(scene: Sc): Fighter;
  /** Where actions are paid for in points, so that what two phones have spent can be added up. */
  purse?: { spentIn(place: Place): number; charged(fighter: Sc['actor'], points: number): Fighter };
  /** The opponent whom the fighter has a reason to attack next, such as a riposte. */
  opening?(scene: Sc): string | undefined;
  /** The count that is about to act, once the turn has begun. The clock never runs back from it. */
  count?(fight: Omit<Sc, 'actor'>): number | undefined;
}
