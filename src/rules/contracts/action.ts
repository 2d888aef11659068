import type { Roll } from '../core/dice';
import type { Form, Values } from '../core/form';
import type { BodyPart, Chance, Figure } from '../core/shapes';
import type { Working } from '../core/workings';
import type { Battlefield } from '../map/battlefield';
import type { Fighter } from './fighter';
import type { Clock } from './state';

/** Something a fighter can do. With no fields and no dice, it happens on one tap. */
export interface Action {
  /** Unique among a fighter's actions. It is part of a route, so keep it plain. */
  id: string;
  label: string;
  /** A few words on the button, such as its price. */
  note?: string | undefined;
  /**
   * What it takes of the fighter. Attacks, reloads and all on the turn's card take consciousness
   * unless they say otherwise; the rest, such as corrections, take nothing.
   */
  needs?: 'consciousness' | 'life' | 'nothing';
  /** It takes consciousness but not the fighter's go, as initiative or a held action does. */
  isAnyTime?: boolean;
  /** Why it cannot be done now, however it is set up. */
  refusal?: string | undefined;
  /** It switches off, or ends, something that is running. */
  isOn?: boolean;
  /** Settings that Play keeps at hand, such as a pinned skill. */
  shortcuts?(): Shortcut[];
  plan(form: Form): Plan;
}

export interface Shortcut {
  label: string;
  /** What is added to the dice. */
  total: number;
  values: Values;
}

/** An action with its settings chosen, waiting for dice. */
export interface Plan {
  subtitle?: string;
  /** Why it cannot be done with these settings. */
  refusal?: string | undefined;
  /** What would lift the refusal, such as a reload. */
  remedy?: Action | undefined;
  /** Warnings and stand-in labels. */
  notes?: string[];
  workings?: Working[];
  /** The bottom line, such as the die that is needed. */
  verdict?: Figure | undefined;
  odds?: (() => Chance[]) | undefined;
  resolve(roll: Roll): Outcome;
}

export interface Outcome {
  /** One line, for the log and to be read aloud. */
  summary: string;
  /** Whose it is, if not the actor's alone. */
  who?: string;
  /** An outcome with workings is shown as a result; one without only goes in the log. */
  workings?: Working[] | undefined;
  /** Short lines under the summary, such as "Hits difficulty 20 or less: PF 3". */
  details?: string[];
  /** Fighters as they are afterwards. Where one is listed twice, the later stands. */
  changed: Fighter[];
  clock?: Partial<Clock> | undefined;
  map?: Battlefield | undefined;
  shots?: Shot[] | undefined;
  seen?: Seen[] | undefined;
  /** Where the one who is `seen` was hit. */
  struck?: BodyPart[];
  sequel?: Sequel | undefined;
}

/** What the actor may well do next, which the result offers with its settings made. */
export interface Sequel {
  actionId: string;
  label: string;
  values: Values;
}

/** What the whole table sees of one attack, or one attempt to help. It holds nobody's numbers. */
export interface Seen {
  /** Whose doing it is, if not the actor's. */
  byId?: string | undefined;
  targetId: string;
  /** `stopped` is a hit that did no harm, and `damaged` one that harmed only a cyberlimb. */
  result: 'miss' | 'fumble' | 'stopped' | 'damaged' | 'wound' | 'overpowered' | 'helped' | 'noHelp';
  /** Where it struck: "torso". */
  where?: string | undefined;
}

/** Something done to a fighter, whose other half is resolved on another phone. */
export interface Shot {
  /** Whose it is, if not the actor's. */
  byId?: string | undefined;
  target?: { id: string; name: string } | undefined;
  /** The target's action that finishes it, if that is not `hit`. */
  actionId?: string | undefined;
  /** What to say aloud: "25 after range, PF 2". */
  words: string;
  /** The settings for that action. They travel in links: keep them few and short. */
  values: Values;
}

/** An action with nothing to choose and nothing to roll. */
export function instant(id: string, label: string, outcome: () => Outcome): Action {
  return { id, label, plan: () => ({ resolve: outcome }) };
}

export function atAnyTime(action: Action): Action {
  return { ...action, isAnyTime: true };
}

export function refused(refusal: string): Plan {
  return { refusal, resolve: () => ({ summary: refusal, changed: [] }) };
}
