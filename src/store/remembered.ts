// The settings that each fighter last chose for each action.
import { seatOf } from '../encounter/encounter';
import type { Values } from '../rules/core/form';
import { keeping, type Occasion, stillHolding } from '../rules/core/remembering';
import { boardOf } from './boards';
import { prefer, preference } from './preferences';
import type { Reader } from './reader';
import { openEncounter } from './scenes';

export async function remembered(
  reader: Reader,
  actorId: string,
  actionId: string,
): Promise<Values> {
  const known = await preference('remembered', actorId);
  return stillHolding(known?.[actionId] ?? {}, await occasionOf(reader, actorId));
}

export async function remember(
  reader: Reader,
  actorId: string,
  actionId: string,
  chosen: Values,
): Promise<void> {
  if (Object.keys(chosen).length === 0) return;
  const known = await preference('remembered', actorId);
  const kept = keeping(known?.[actionId] ?? {}, chosen, await occasionOf(reader, actorId));
  await prefer('remembered', { ...known, [actionId]: kept }, actorId);
}

async function occasionOf(reader: Reader, actorId: string): Promise<Occasion> {
  const encounter = await openEncounter(reader);
  const isInIt = encounter?.stage === 'fighting' && seatOf(encounter, actorId);
  const fight = isInIt ? encounter : await boardOf(reader, actorId);
  return { fightId: fight?.id, time: Date.now() };
}
