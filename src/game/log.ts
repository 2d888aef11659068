// What was done, and what of it can be taken back. The log is only history: nothing replays it.
import type { Shot } from '../rules/contracts/action';
import type { Working } from '../rules/core/workings';
import type { Address } from './records';

export const UNDO_DEPTH = 1000;

/** What a command says of itself. */
export interface Entry {
  /** Also on the Undo button. */
  name: string;
  who?: string | undefined;
  fighterId?: string | undefined;
  encounterId?: string | undefined;
  details?: string[] | undefined;
  workings?: Working[] | undefined;
  /** For an attack whose other half is on a phone that this one has not joined. */
  shot?: Shot | undefined;
}

export interface LogEntry extends Entry {
  seq: number;
  /** Its command's, which is unique across phones. */
  gesture: string;
  time: number;
  undone: boolean;
}

/** As a backup holds it: its number meant something only on its own phone. */
export type PastEntry = Omit<LogEntry, 'seq'>;

/** The screens that list things, each with an Undo of its own. No id has a space in it. */
export const LISTS = {
  characters: 'all characters',
  fights: 'all fights',
  armoury: 'the armoury',
  files: 'files brought in',
};

/** One undo. Its records are stored apart, as a `Version` each, and read only to take it back. */
export interface Step {
  /** That of its log entry. */
  seq: number;
  /** The command that last made, extended, undid or redid it. */
  gesture: string;
  label: string;
  undone: boolean;
  /** Whose Undo offers it: ids of characters, encounters, boards and tables, or `LISTS`. */
  owners: string[];
  /** The ids of the records that it changed. */
  touched: string[];
  /** The spell of typing that it holds, and the keys of the records that it can put back. */
  typing?: { spell: string; keys: string[] } | undefined;
}

/** A record as it is to be, or was: undefined where it does not exist. */
export interface Version extends Address {
  record: unknown;
  /** It answers a link or a file, so Undo puts its history back too, and the question is open again. */
  adopted?: boolean | undefined;
}

/** With no owner, the whole phone's. */
export function stepToUndo(steps: readonly Step[], owner?: string): Step | undefined {
  return steps.findLast((step) => !step.undone && isOwnedBy(step, owner));
}

export function stepToRedo(steps: readonly Step[], owner?: string): Step | undefined {
  return steps.find((step) => step.undone && isOwnedBy(step, owner));
}

/** Steps that changed the same record come off, and go back on, in their order. */
export function obstacleTo(step: Step, steps: readonly Step[]): Step | undefined {
  const touched = new Set(step.touched);
  const overlaps = (other: Step): boolean => other.touched.some((id) => touched.has(id));
  return step.undone
    ? steps.find((other) => other.undone && other.seq < step.seq && overlaps(other))
    : steps.findLast((other) => !other.undone && other.seq > step.seq && overlaps(other));
}

function isOwnedBy({ owners }: Step, owner: string | undefined): boolean {
  return owner === undefined || owners.includes(owner);
}

/** An import can bring thousands of items, so the armoury counts as one thing. */
export function touchedBy(versions: Address[]): string[] {
  return [...new Set(versions.map(({ kind, id }) => (kind === 'armoury' ? LISTS.armoury : id)))];
}
