// The settings that each fighter last chose for each action.
import type { Values } from '../rules/core/form';
import { keeping, type Occasion, stillHolding } from '../rules/core/remembering';
import type { Draft } from './draft';
import { boardOf, encounterOf } from './scenes';
import type { Snapshot } from './snapshot';

interface Habit {
  actorId: string;
  actionId: string;
  time: number;
}

export function remembered(snapshot: Snapshot, habit: Habit): Values {
  const kept = snapshot.habits.get(habit.actorId)?.actions[habit.actionId];
  return stillHolding(kept ?? {}, occasionOf(snapshot, habit));
}

export function remember(draft: Draft, habit: Habit, chosen: Values): void {
  if (Object.keys(chosen).length === 0) return;
  const { actorId, actionId } = habit;
  const actions = draft.now.habits.get(actorId)?.actions;
  const kept = keeping(actions?.[actionId] ?? {}, chosen, occasionOf(draft.now, habit));
  draft.note('habits', { id: actorId, actions: { ...actions, [actionId]: kept } });
}

function occasionOf(snapshot: Snapshot, { actorId, time }: Habit): Occasion {
  const fight = encounterOf(snapshot, actorId) ?? boardOf(snapshot, actorId);
  return { fightId: fight?.id, time };
}
