// What the Cyberpunk damage rules and turn orders need from each other.

import type { Named } from '../common/target';
import type { Action, Outcome } from '../contracts/action';
import { type Fighter, withPlace } from '../contracts/fighter';
import type { DamageRules, Scene, TurnOrder } from '../contracts/scene';
import type { Clock } from '../contracts/state';
import type { Table } from '../contracts/table';
import type { Roll } from '../core/dice';
import type { Form, Values } from '../core/form';
import type { Term, Working } from '../core/workings';
import type { Modifier } from './attack/modifiers';
import type { CyberpunkSheet, Location, Stat, Weapon } from './sheet/sheet';

export type CyberpunkFighter = Fighter<CyberpunkSheet>;

export interface CyberpunkScene extends Scene<CyberpunkSheet> {
  damage: CyberpunkRules;
  order: CyberpunkOrder;
}

export type CyberpunkFight = Omit<CyberpunkScene, 'actor'>;

export interface CyberpunkRules extends DamageRules<CyberpunkScene> {
  /** A stat as these rules play it now, after any wounds. */
  stat(fighter: CyberpunkFighter, name: Stat): Working;
  /** What wounds take off every roll, beyond what `stat` already shows. */
  woundPenalty(fighter: CyberpunkFighter): Term;
  /** How many of a pair are left. */
  limbs(fighter: CyberpunkFighter, pair: 'arms' | 'legs'): number;
  /** What is added to the initiative d10. */
  initiativeTerms(fighter: CyberpunkFighter): Term[];
  /** Has the id `save`. */
  stunSave(scene: CyberpunkScene): Action;
  /** How the scene's actor meets a grapple, a sweep or the like. */
  resistance(scene: CyberpunkScene, form: Form): Resistance;
  /** What was typed in on the weapon, where these rules use it in place of its damage: "PF 5". */
  typedPower?(weapon: Weapon): string | undefined;
  /** The scene's actor takes one hit from a blast, with no attack roll, through to the saves. */
  blastHit(scene: CyberpunkScene, hit: BlastHit, roll: Roll): Outcome;
  /** The same hit, as settings for `takeHit` on another phone, less any cover. */
  blastValues(weapon: Weapon, table: Table): Values;
}

export interface Resistance {
  workings: Working[];
  /** There is a die that Luck can go on. */
  isRolled: boolean;
  contest(roll: Roll, total: number, luck?: Term): Contest;
}

/** How an attack total fared against its opposition. */
export interface Contest {
  /** Below 0 for a miss. */
  margin: number;
  words: string;
  workings: Working[];
}

export interface BlastHit {
  weapon: Weapon;
  /** Rolled, unless it is given. */
  at?: Location | undefined;
  coverSp: number;
  /** Whoever set it off rolls its location and damage. */
  attacker: CyberpunkFighter;
}

/** `shells` is an automatic shotgun's full auto: a roll for each. */
export type FireMode = 'single' | 'burst' | 'auto' | 'suppress' | 'shells';

/** Something that takes time. */
export type Deed =
  | {
      kind: 'attack';
      weapon: Weapon;
      mode: FireMode;
      rounds: number;
      target: Named | undefined;
      /** The ids of the to-hit modifiers chosen. */
      modifiers: string[];
    }
  | { kind: 'reload'; weapon: Weapon }
  | { kind: 'tend'; patient: Named | undefined }
  | { kind: 'other' };

export interface Price {
  /** A few words for the button: "10 MP". */
  note?: string | undefined;
  refusal?: string | undefined;
  /** Worth knowing, but the referee's call. */
  warning?: string | undefined;
  /** What the timing does to the roll, such as a second action's −3. */
  modifiers: Term[];
  /** Paid in part: the deed is not done yet. */
  unfinished?: boolean;
  pay(actor: CyberpunkFighter): CyberpunkFighter;
  clock?: Partial<Clock> | undefined;
}

/** What the turn order already knows about a shot, such as from a map. */
export interface Sight {
  metres?: number | undefined;
  coverSp?: number | undefined;
  isProne?: boolean;
  /** The ids of everyone in the target's hex. Undefined unless both are on a map. */
  sharingHex?: string[] | undefined;
  /** The ids of to-hit modifiers to start with. */
  modifiers?: string[];
  /** To-hit modifiers that only this turn order has. */
  extraModifiers?: Modifier[];
}

export interface CyberpunkOrder extends TurnOrder<CyberpunkScene> {
  price(scene: CyberpunkScene, deed: Deed): Price;
  sight(scene: CyberpunkScene, target: Named | undefined, weapon?: Weapon): Sight;
  /** The fighter knocked down, where the turn order keeps postures. */
  floored?(fighter: CyberpunkFighter): CyberpunkFighter;
}

export function isCyberpunkScene(scene: Scene): scene is CyberpunkScene {
  return scene.actor.sheet.family === 'cyberpunk';
}

/** Doing anything ends a full defence. */
export function paying(price: Price, actor: CyberpunkFighter): CyberpunkFighter {
  return withPlace(price.pay(actor), { defending: false });
}
