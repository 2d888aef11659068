import type { Reversed } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { seatOf } from '../encounter';
import { obstacleTo, type Step, type Version } from '../log';
import { Refusal } from '../refusal';
import { withdrawing } from '../sharing/reversal';
import type { Snapshot } from '../snapshot';

interface Reverse {
  /** The step as it was when its records were read. */
  expects: Pick<Step, 'seq' | 'gesture'>;
  /** Its records, as they are stored beside it. */
  versions: Version[] | undefined;
}

/** Undoes a step, or redoes one that is undone: whole, or not at all. */
export function reverse(draft: Draft, { expects, versions }: Reverse): Reversed {
  const { steps } = draft.now;
  const step = steps.find(({ seq, gesture }) => seq === expects.seq && gesture === expects.gesture);
  if (!step) throw new Refusal('That step has changed since it was shown, so nothing was done.');
  if (!versions) throw new Refusal('What that step changed can no longer be read.');
  const obstacle = obstacleTo(step, steps);
  if (obstacle) {
    const [when, verb] = step.undone ? ['before', 'Do that again'] : ['after', 'Take that back'];
    const why = `“${obstacle.label}” came ${when} it, on the same character, fight or table.`;
    throw new Refusal(`${why} ${verb} first, in the Log.`);
  }

  const tables = versions.filter(({ kind }) => kind === 'tables');
  const others = versions.filter(({ kind }) => kind !== 'tables');
  for (const version of others) draft.revert(withdrawing(draft.now, step, version));
  refuseEmptySeats(draft.now, others);
  const isLatest = !steps.some(({ seq, undone }) => !undone && seq > step.seq);
  for (const table of tables) {
    // A table that was made along with one character may seat others, now or after a later Undo.
    const wasMadeAlong = !table.record && others.length > 0;
    if (!wasMadeAlong || (isLatest && !isInUse(draft.now, table.id))) draft.revert(table);
  }
  return { reversed: { ...step, undone: !step.undone, typing: undefined } };
}

/** A character that a step made may have been seated since, by a step that did not change it. */
function refuseEmptySeats({ encounters }: Snapshot, versions: Version[]): void {
  const gone = versions.filter(({ kind, record }) => kind === 'characters' && !record);
  const seating = [...encounters.values()].find(
    (encounter) => encounter.stage !== 'ended' && gone.some(({ id }) => seatOf(encounter, id)),
  );
  if (seating) {
    throw new Refusal(
      `That would remove someone who is in ${nameOf(seating)}. Take them out first.`,
    );
  }
}

function isInUse({ characters, encounters }: Snapshot, id: string): boolean {
  return [...characters.values(), ...encounters.values()].some(({ tableId }) => tableId === id);
}
