import type { Reversed } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { seatOf } from '../encounter';
import { obstacleTo, type Step, type Version } from '../log';
import { Refusal } from '../refusal';
import type { Snapshot } from '../snapshot';

interface Reverse {
  /** The step as it was on screen. */
  expects: Pick<Step, 'seq' | 'gesture'>;
  /** Its records, as they are stored beside it. */
  versions: Version[];
}

/** Undoes a step, or redoes one that is undone: whole, or not at all. */
export function reverse(draft: Draft, { expects, versions }: Reverse): Reversed {
  const { steps } = draft.now;
  const step = steps.find(({ seq, gesture }) => seq === expects.seq && gesture === expects.gesture);
  if (!step) throw new Refusal('That step has changed since it was shown, so nothing was done.');
  const obstacle = obstacleTo(step, steps);
  if (obstacle) {
    const [when, verb] = step.undone ? ['before', 'Do that again'] : ['after', 'Take that back'];
    const why = `“${obstacle.label}” came ${when} it, on the same character, fight or table.`;
    throw new Refusal(`${why} ${verb} first, in the Log.`);
  }

  for (const version of versions.filter(({ kind }) => kind !== 'tables')) draft.revert(version);
  refuseEmptySeats(draft.now, versions);
  const isLatest = !steps.some(({ seq, undone }) => !undone && seq > step.seq);
  for (const version of versions.filter(({ kind }) => kind === 'tables')) {
    // A table that was made for one character may seat others, now or once a later step is undone.
    if (version.record || (isLatest && !isInUse(draft.now, version.id))) draft.revert(version);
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
