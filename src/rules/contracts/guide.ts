// The parts of a rule set that a fight does not need, which load only when they are opened.

import type { Die } from '../core/dice';
import type { Form } from '../core/form';
import { chosen, type Option } from '../core/option';
import type { Chance, Figure } from '../core/shapes';
import type { Working } from '../core/workings';
import type { Sheet } from './fighter';
import type { Build } from './npc';
import type { Table } from './table';

export interface Calculation {
  figures?: Figure[];
  odds?: Chance[];
  workings?: Working[];
  verdict?: Figure | undefined;
  notes?: string[];
  /** What is wrong with the values entered. */
  problem?: string | undefined;
}

export interface Calculator {
  title: string;
  calculate(form: Form, table: Table): Calculation;
}

/** A part of the rules reference, in our own words. */
export interface Topic {
  title: string;
  paragraphs: string[];
  /** The first row is the heading. */
  table?: string[][];
}

/** The wording for the choice that the table has made. */
export function asPlayed<Id extends string>(
  table: Table,
  option: Option<Id>,
  wordings: Record<Id, string>,
): string {
  return wordings[chosen(table, option)];
}

export interface Guide {
  /** The rule text, and its author where known. */
  source: string;
  /** The rules as this table plays them, with its options and its charts. */
  topics(table: Table): Topic[];
}

export interface DamageGuide extends Guide {
  /** Tells it from the other damage systems, for one who is choosing. */
  inALine: string;
  calculator: Calculator;
}

export interface Starter {
  name: string;
  sheet: Sheet;
}

/** The ready-made characters of one family of sheets. */
export interface Starters {
  blank: Sheet;
  sample: Starter;
  /** Four more players, for the sample fight. */
  party: Starter[];
  /** At least three generic NPCs, weakest first. */
  templates: Starter[];
  /** A sheet from a few numbers. How far they move is asked only where a map is used. */
  quick(form: Form, usesMap?: boolean): Sheet;
  /** The dice vary it. */
  npc(build: Build, die: Die): Sheet;
}
