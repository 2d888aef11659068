// Undo, for records that another phone may have heard of. They cannot simply vanish.
import type { Step, Version } from '../log';
import { Refusal } from '../refusal';
import type { Snapshot } from '../snapshot';
import type { Deed } from './board';

/** The record to put back in place of the one that the step holds. */
export function withdrawing(snapshot: Snapshot, step: Step, version: Version): Version {
  // A restore or a deletion moves records, and does nothing in the fight.
  if (version.adopted) return version;
  const { kind, id, record } = version;
  if (kind === 'deeds')
    return { ...version, record: deedAfter(snapshot.deeds.get(id), step, version) };
  if (record) return version;
  const [answer, incoming] = [snapshot.answers.get(id), snapshot.incoming.get(id)];
  if (kind === 'answers' && answer)
    return { ...version, record: { ...answer, verdict: 'withdrawn' } };
  if (kind === 'incoming' && incoming)
    return { ...version, record: { ...incoming, isWithdrawn: true } };
  return version;
}

function deedAfter(deed: Deed | undefined, step: Step, { record }: Version): unknown {
  if (!deed) return record;
  const isOwnDoing = (deed.doing || deed.sameAs) && (step.undone || !record);
  if (!isOwnDoing) throw new Refusal('The referee did that, so it is theirs to undo.');
  if (deed.doing?.replay && deed.verdict && deed.verdict !== 'lapsed') {
    throw new Refusal('The referee has that already, so it is theirs to undo.');
  }
  // Once it is redone, the referee has to hear of it anew.
  if (step.undone) return { ...deed, isUndone: false, counts: true, verdict: undefined };
  return { ...deed, isUndone: true, counts: false };
}
