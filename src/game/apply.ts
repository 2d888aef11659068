// From a command to all that it changes. `commands/index.ts` names the handlers.

import type { Impact } from '../rules/common/impact';
import { Draft } from './draft';
import { seatOf } from './encounter';
import {
  type Entry,
  type LogEntry,
  type PastEntry,
  type Step,
  touchedBy,
  UNDO_DEPTH,
  type Version,
} from './log';
import { keyOf } from './records';
import { orRefusal, type Refusal } from './refusal';
import { openEncounter, type Snapshot } from './snapshot';

/** All that a command would otherwise have to ask the world for. */
export interface Stamp {
  /** Unique to one tap, so that a second try applies once. */
  gesture: string;
  time: number;
  seed: number[];
}

/** A command to log, and to offer on Undo. */
export interface Done extends Entry {
  /** Whose Undo offers it, besides its fighter's and its encounter's. */
  owners?: (string | undefined)[];
  /** Commands in a row from one spell of typing are one undo. */
  typing?: string | undefined;
  /** Its workings are for the log, and it is not put on show as a result. */
  isQuiet?: boolean;
  /** For the result that is put on show, and not for the log. */
  impact?: Impact;
  /** The spell has come to nothing, and leaves no step. */
  takesBack?: boolean | undefined;
  /** The logs of the backups that it restores. */
  past?: PastEntry[][];
}

/** A step that was undone or redone. */
export interface Reversed {
  reversed: Step;
}

/** Stages its changes in the draft, or throws a `Refusal`. */
export type Handler<Fields> = (draft: Draft, fields: Fields & Stamp) => Done | Reversed | undefined;

/** What one transaction has to store. */
export interface Applied {
  snapshot: Snapshot;
  changes: Version[];
  entry?: LogEntry;
  isQuiet?: boolean;
  impact?: Impact;
  /** A step that is new or changed. Without a reversal, the one that is stored still holds. */
  step?: Step;
  reversal?: Version[];
  /** The steps that can no longer be undone or redone. */
  dropped?: Step[];
  /** Logs to merge into this phone's. They have no undo, and no undo removes them. */
  past?: PastEntry[][];
}

export function applyWith<Fields>(
  handler: Handler<Fields>,
  before: Snapshot,
  command: Fields & Stamp,
): Applied | Refusal {
  return orRefusal(() => {
    const draft = new Draft(before, command.seed);
    const result = handler(draft, command);
    const applied = { snapshot: draft.now, changes: draft.changes };
    const { reversal } = draft;
    if (result && 'reversed' in result) {
      const step = { ...result.reversed, gesture: command.gesture };
      const steps = before.steps.map((old) => (old.seq === step.seq ? step : old));
      return { ...applied, snapshot: { ...draft.now, steps }, step, reversal };
    }
    const isWorthLogging =
      result && (reversal.length > 0 || result.workings || result.past?.length);
    return isWorthLogging ? logged(applied, reversal, result, command) : applied;
  });
}

function logged(applied: Applied, reversal: Version[], done: Done, stamp: Stamp): Applied {
  const { snapshot } = applied;
  const { owners = [], typing, takesBack, past, isQuiet, impact, ...said } = done;
  const keys = reversal.map(keyOf);
  const standing = snapshot.steps.filter(({ undone }) => !undone);
  const last = standing.at(-1);
  const held = typing && last?.typing?.spell === typing ? last.typing.keys : undefined;
  const goesOn = last && held && keys.every((key) => held.includes(key));
  if (goesOn && takesBack) {
    const steps = snapshot.steps.filter((step) => step !== last);
    return { ...applied, snapshot: { ...snapshot, steps }, dropped: [last] };
  }

  const { gesture, time } = stamp;
  const seq = goesOn ? last.seq : snapshot.phone.seq;
  const encounterId = said.encounterId ?? encounterSeating(snapshot, said.fighterId);
  const step: Step = {
    seq,
    gesture,
    label: said.who ? `${said.who}: ${said.name}` : said.name,
    undone: false,
    owners: [said.fighterId, encounterId, ...owners].filter((owner) => owner !== undefined),
    touched: goesOn ? last.touched : touchedBy(reversal),
    typing: typing ? { spell: typing, keys: goesOn ? held : keys } : undefined,
  };
  const steps = [...standing.filter((old) => old.seq !== seq), step].slice(-UNDO_DEPTH);
  const kept = new Set(steps.map((one) => one.seq));
  return {
    ...applied,
    snapshot: { ...snapshot, steps },
    entry: { ...said, seq, gesture, time, undone: false },
    step,
    ...(impact && { impact }),
    ...(isQuiet && { isQuiet }),
    ...(!goesOn && { reversal }),
    ...(past?.length && { past }),
    dropped: snapshot.steps.filter((old) => !kept.has(old.seq)),
  };
}

/** What is done to a combatant is the encounter's to undo as well, or it would block its Undo. */
function encounterSeating(snapshot: Snapshot, fighterId: string | undefined): string | undefined {
  const encounter = openEncounter(snapshot);
  const isOpen = encounter && encounter.stage !== 'ended';
  return isOpen && fighterId && seatOf(encounter, fighterId) ? encounter.id : undefined;
}
