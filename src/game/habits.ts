// The settings that each fighter last chose for each action.
import type { Scene } from '../rules/contracts/scene';
import type { Values } from '../rules/core/form';
import { keeping, stillHolding } from '../rules/core/remembering';
import type { Draft } from './draft';
import type { Snapshot } from './snapshot';

interface Habit {
  scene: Scene;
  actionId: string;
  time: number;
}

export function remembered(snapshot: Snapshot, { scene, actionId, time }: Habit): Values {
  const kept = snapshot.habits.get(scene.actor.id)?.actions[actionId];
  return stillHolding(kept ?? {}, { fightId: scene.id, time });
}

export function remember(draft: Draft, { scene, actionId, time }: Habit, chosen: Values): void {
  if (Object.keys(chosen).length === 0) return;
  const { id } = scene.actor;
  const actions = draft.now.habits.get(id)?.actions;
  const kept = keeping(actions?.[actionId] ?? {}, chosen, { fightId: scene.id, time });
  draft.note('habits', { id, actions: { ...actions, [actionId]: kept } });
}
