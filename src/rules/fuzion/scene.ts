// What the Fuzion damage rules and turn orders need from each other.

import type { Named, Target } from '../common/target';
import type { Outcome } from '../contracts/action';
import type { Fighter } from '../contracts/fighter';
import type { DamageRules, Scene, TurnOrder } from '../contracts/scene';
import type { Clock } from '../contracts/state';
import type { Table } from '../contracts/table';
import type { NumberRequest, Roll } from '../core/dice';
import type { Form } from '../core/form';
import type { Figure } from '../core/shapes';
import type { Term, Working } from '../core/workings';
import type { Location } from './sheet/locations';
import type { FuzionSheet } from './sheet/sheet';

export type FuzionFighter = Fighter<FuzionSheet>;

export interface FuzionScene extends Scene<FuzionSheet> {
  damage: FuzionRules;
  order: FuzionOrder;
}

export type FuzionFight = Omit<FuzionScene, 'actor'>;

/** The parts of an attack or a defence, kept apart because TranzFuzion weighs them differently. */
export interface Rating {
  stat: Term;
  skill: Term;
  modifiers: Term[];
}

/** What lands. A firearm's blow is lethal too. */
export interface Blow {
  kind: 'firearm' | 'lethal' | 'stun';
  dc: Working;
  /** The KD of what it must pass first. */
  cover: Term;
  /** Undefined if it is to be rolled. */
  at?: Location | undefined;
}

/** What an attack must reach. Where it `rolls`, the defender's dice are still to be added. */
export interface Defence {
  fixed: Working;
  rolls: boolean;
}

export interface Injury {
  fighter: FuzionFighter;
  /** Some damage got through. */
  hurt: boolean;
  /** Undefined under rules that place no hit. */
  at?: Location;
  summary: string;
  details: string[];
  workings: Working[];
}

/** How one kind of blow is aimed and what it does. The margin is the attack less the defence. */
export interface Method {
  /** "Defence", or "DV". */
  defenceName: string;
  /** Methods with the same id are defended against with the same number. */
  defenceId: string;
  marginToHit: number;
  /** How to ask for the margin, where the damage depends on it. It changes only at a key. */
  margin?: NumberRequest | undefined;
  usesLocations: boolean;
  rushingCostsDc: boolean;
  /** If not, KD comes off the damage. */
  kdAddsToDefence: boolean;
  attackValue(rating: Rating): Working;
  rollAttack(roll: Roll, bonus: Working, toReach?: number): Working;
  rollNeeded(bonus: number, toReach: number): Figure;
  /** The totals to offer as keys, from the lowest that hits. */
  likelyTotals(lowest: number): number[];
  defence(stance: Stance, target: FuzionFighter): Defence;
  /** The two totals in a few words: "22 against 18". */
  compare(attack: number, defence: number): string;
  /** A hit in a few words, as far as it can be told without the target's numbers. */
  effect(blow: Blow, margin: number): string;
  injure(target: FuzionFighter, blow: Blow, margin: number, roll: Roll): Injury;
  /** Stand-in labels, and the limits that this attack is past. */
  notes(facts: {
    /** The attacker’s and the defender’s, as far as they are known. */
    ratings: Rating[];
    dc?: number | undefined;
    target?: FuzionFighter | undefined;
  }): string[];
}

export interface FuzionRules extends DamageRules<FuzionScene> {
  method(kind: Blow['kind'], table: Table): Method;
  /** What injuries take off every roll. */
  penalties(fighter: FuzionFighter, table: Table): Term[];
  /** Only some damage rules can cost a fighter their next action. */
  isDazed?(fighter: FuzionFighter): boolean;
}

/** How someone meets an attack. */
export interface Stance extends Rating {
  label: string;
  rolls: boolean;
  /** These count only if dice are rolled. */
  rollModifiers: Term[];
}

export interface Guard extends Stance {
  /** The target, or whoever defends in their aid. */
  defender: FuzionFighter;
  notes: string[];
  /** What defending cost and earned. */
  settle(missed: boolean): {
    changed: FuzionFighter[];
    details: string[];
    clock?: Outcome['clock'];
  };
}

export interface Threat {
  method: Method;
  attacker: Named | undefined;
  /** A blow that was only called out may be an arrow, which is not parried. */
  parry: 'possible' | 'unsure' | 'impossible';
}

export interface Price {
  /** A few words for the button: "6 points". */
  note?: string | undefined;
  refusal?: string | undefined;
  /** Worth knowing, but the referee's call. */
  warning?: string | undefined;
  pay(actor: FuzionFighter): FuzionFighter;
  clock?: Partial<Clock> | undefined;
}

export interface AttackPrice extends Price {
  /** The points of time saved. */
  rushed: number;
  /** The rush pays for a called shot, as far as its own penalty goes. */
  forcesOpening: boolean;
}

export interface FuzionOrder extends TurnOrder<FuzionScene> {
  /** Of something that takes a whole phase, such as a reload. */
  phasePrice(scene: FuzionScene): Price;
  /** An attack on an object has no `target`. */
  attackPrice(scene: FuzionScene, form: Form, target?: Target<FuzionSheet>): AttackPrice;
  /** The ways in which the actor can meet an attack, to be shown beforehand. */
  stances(scene: FuzionScene, canParry: boolean): Stance[];
  /** The scene's actor is the one attacked. */
  guard(scene: FuzionScene, form: Form, threat: Threat): Guard;
}
