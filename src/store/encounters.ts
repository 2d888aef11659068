// Making, running and ending encounters. Who is in one is the job of `seats.ts`.
import { type Encounter, newEncounter } from '../encounter/encounter';
import { withoutSeats } from '../encounter/roster';
import { atRest, nextTurn, rollForTurn, type Step, startFight } from '../encounter/turns';
import type { Fighter } from '../rules/fighter';
import type { Fight } from '../rules/scene';
import type { DamageRulesId } from '../rules/table';
import { removeCharacter } from './characters';
import type { Gesture } from './commit';
import type { Draft } from './draft';
import { forget, prefer } from './preferences';
import { fairDie, newId } from './random';
import { Refusal } from './refusal';
import { activeCharacter, putFighters, readRefereed } from './scenes';
import { tablePlaying } from './tables';

export function createEncounter(damage: DamageRulesId): Gesture {
  return async (draft) => {
    const table = await tablePlaying(draft, damage, (await activeCharacter(draft))?.tableId);
    const number = (await draft.all('encounters')).length + 1;
    const encounter = newEncounter(newId(), table.id, `Encounter ${number}`);
    draft.put('encounters', encounter);
    await prefer('fight', encounter.id);
    return { name: `Created ${encounter.name}`, encounterId: encounter.id };
  };
}

/** Shows an encounter or a joined board on the Fight screen. */
export function openFight(id: string): Gesture {
  return async () => {
    await prefer('fight', id);
    return undefined;
  };
}

export function renameEncounter(id: string, name: string): Gesture {
  return async (draft) => {
    draft.put('encounters', { ...(await draft.require('encounters', id)), name });
    return { name: 'Renamed the encounter', encounterId: id, run: `${id}/name` };
  };
}

export function start(id: string): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, id);
    if (encounter.stage !== 'preparing') return undefined;
    await putStep(draft, fight, startFight(encounter, fight));
    return { name: `Started ${encounter.name}`, encounterId: id };
  };
}

/** `from` is the turn that was on screen, so that two tabs or two taps cannot skip one. */
export function newTurn(id: string, from: number): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, id);
    if (encounter.clock.turn !== from) throw new Refusal('That turn has already ended.');
    await putStep(draft, fight, nextTurn(encounter, fight));
    return { name: `Turn ${from + 1} began`, encounterId: id };
  };
}

export function rollFor(id: string, who: 'NPCs' | 'everyone'): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, id);
    const isOurs = (fighter: Fighter): boolean => who === 'everyone' || fighter.kind === 'npc';
    const rolls = rollForTurn(encounter, fight, isOurs, fairDie);
    if (rolls.lines.length === 0) return undefined;
    await putStep(draft, fight, rolls);
    return {
      name: `Rolled for ${who}`,
      encounterId: id,
      details: rolls.lines,
      workings: rolls.workings,
    };
  };
}

/** The NPCs go. The players keep their wounds, Luck and rounds. */
export function endEncounter(id: string): Gesture {
  return async (draft) => {
    const ended = await clearOut(draft, id);
    draft.put('encounters', { ...ended, stage: 'ended' });
    return { name: `Ended ${ended.name}`, encounterId: id };
  };
}

export function deleteEncounter(id: string): Gesture {
  return async (draft) => {
    const { name } = await clearOut(draft, id);
    draft.remove('encounters', id);
    return { name: `Deleted ${name}` };
  };
}

async function clearOut(draft: Draft, id: string): Promise<Encounter> {
  const { encounter, fight } = await readRefereed(draft, id);
  const npcs = fight.fighters.filter(({ kind }) => kind === 'npc').map((npc) => npc.id);
  for (const npc of npcs) removeCharacter(draft, npc);
  await forget('remembered', npcs);
  if (encounter.stage === 'fighting') {
    await putFighters(
      draft,
      fight,
      fight.fighters.filter(({ kind }) => kind !== 'npc').map(atRest),
    );
  }
  return withoutSeats(encounter, npcs);
}

export async function putStep(draft: Draft, before: Fight, step: Step): Promise<void> {
  draft.put('encounters', step.encounter);
  await putFighters(draft, before, step.fighters);
}
