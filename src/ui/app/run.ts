// How a screen changes anything: a command, stored before it is shown as done.
import type { Applied } from '../../game/apply';
import type { Command, Intent } from '../../game/commands';
import type { Step } from '../../game/log';
import { Refusal } from '../../game/refusal';
import { Outbox } from '../../store/outbox';
import { newStamp } from '../../store/random';
import { announcement, problem, refuse, reportUnread, result, unsaved } from './notices';
import { showCommitted, showStored, store } from './phone';
import { Signal } from './signal';
import { keepOverReload, keptOverReload } from './tab-memory';

/** Commands that are not stored yet, in their order. */
export const waiting = new Signal<Command[]>([]);

/** From the first failure until nothing waits. */
let isKeeping = false;

export const outbox = new Outbox(store, () => {
  showStored();
  waiting.set(outbox.waiting);
  unsaved.set(outbox.failure);
  isKeeping ||= outbox.failure !== undefined;
  if (isKeeping) keepOverReload(outbox.waiting);
  isKeeping &&= outbox.waiting.length > 0;
});

/**
 * Resolves to whether it was stored and is on show. One that storage turns down waits for Retry,
 * and `then` runs once it has succeeded either way.
 */
export async function run(intent: Intent, then?: () => void): Promise<boolean> {
  let isStored = false;
  problem.set(undefined);
  await outbox.send({ ...intent, ...newStamp() }, (answer) => {
    isStored = tell(answer);
    if (isStored) then?.();
  });
  return isStored;
}

let lastReversal: Promise<unknown> = Promise.resolve();

/** Undoes or redoes a step. It is picked once all before it has been stored. */
export function runReversal(pick: (steps: readonly Step[]) => Step | undefined): void {
  const reverse = async (): Promise<unknown> => {
    await outbox.tried;
    const step = pick(store.snapshot.steps);
    return step && run(await store.reversing(step));
  };
  lastReversal = lastReversal
    .then(reverse)
    .catch((error) => reportUnread(error, () => runReversal(pick)));
}

/** What is sent next is sent again after a reload, unless it has been stored by then. */
export function keepUntilStored(): void {
  isKeeping = true;
}

/** Safari may only mend a lost connection by a reload, which must not lose what was typed. */
export function resumeAfterReload(): void {
  const kept = keptOverReload();
  isKeeping = kept.length > 0;
  for (const command of kept) outbox.send(command, tell);
}

function tell(answer: Applied | Refusal): boolean {
  if (answer instanceof Refusal) {
    refuse(answer.message);
    return false;
  }
  showCommitted();
  const { entry, step, reversal } = answer;
  result.set(entry?.workings ? { ...entry, ...answer.impact } : undefined);
  if (step && !entry) announcement.set(`${step.undone ? 'Undone' : 'Redone'}: ${step.label}`);
  else if (entry && reversal) announcement.set([entry.name, ...(entry.details ?? [])].join('. '));
  return true;
}
