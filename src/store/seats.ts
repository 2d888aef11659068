import { type Encounter, MAX_SEATS } from '../encounter/encounter';
import { withCount } from '../encounter/outcome';
import {
  NPC_CONDITION,
  numberedNames,
  withoutSeats,
  withSeat,
  withSeats,
} from '../encounter/roster';
import { atRest } from '../encounter/turns';
import type { Starter } from '../rules/guide';
import { newCharacter, removeCharacter } from './characters';
import type { Gesture } from './commit';
import type { Draft } from './draft';
import { Refusal } from './refusal';
import { putFighters, readFighters, readRefereed } from './scenes';

export function seatCharacters(encounterId: string, ids: string[]): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, encounterId);
    const joining = await readFighters(
      draft,
      ids.filter((id) => !fight.fighters.some((seated) => seated.id === id)),
    );
    if (joining.length === 0) return undefined;
    putSeated(
      draft,
      withSeats(
        encounter,
        joining.map(({ id }) => id),
      ),
    );
    // Initiative from some other fight does not count in this one.
    if (encounter.stage === 'fighting')
      await putFighters(draft, { ...fight, fighters: joining }, joining.map(atRest));
    return { name: `Added ${joining.map(({ name }) => name).join(', ')}`, encounterId };
  };
}

export interface Arrival {
  starter: Starter;
  count: number;
  kind: 'npc' | 'player';
  hidden: boolean;
}

export function seatCopies(encounterId: string, arrival: Arrival): Gesture {
  return async (draft) => {
    await stageCopies(draft, encounterId, arrival);
    const { starter, count } = arrival;
    return { name: `Added ${starter.name}${count > 1 ? ` × ${count}` : ''}`, encounterId };
  };
}

/** Each copy is a character of its own, with its own wounds. Resolves to their ids. */
export async function stageCopies(
  draft: Draft,
  encounterId: string,
  arrival: Arrival,
): Promise<string[]> {
  const { starter, count, kind, hidden } = arrival;
  const { encounter, fight } = await readRefereed(draft, encounterId);
  const names = numberedNames(
    starter.name,
    count,
    fight.fighters.map(({ name }) => name),
  );
  const copies = names.map((name) =>
    newCharacter({ name, sheet: starter.sheet }, encounter.tableId, kind),
  );
  for (const copy of copies) {
    draft.put('characters', { ...copy, party: kind === 'player' });
    if (kind === 'npc') draft.put('conditions', { id: copy.id, rev: 0, state: NPC_CONDITION });
  }
  const ids = copies.map(({ id }) => id);
  putSeated(draft, withSeats(encounter, ids, hidden));
  return ids;
}

export function setHidden(encounterId: string, id: string, hidden: boolean): Gesture {
  return async (draft) => {
    const encounter = await draft.require('encounters', encounterId);
    const { name } = await draft.require('characters', id);
    draft.put('encounters', withSeat(encounter, id, { hidden }));
    return { name: `${hidden ? 'Hid' : 'Revealed'} ${name}`, encounterId };
  };
}

/** An NPC goes with its seat; a player only leaves the fight. */
export function unseat(encounterId: string, id: string): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, encounterId);
    const leaving = fight.fighters.find((fighter) => fighter.id === id);
    if (!leaving) return undefined;
    const fighters = fight.fighters.filter((fighter) => fighter !== leaving);
    draft.put('encounters', withCount(withoutSeats(encounter, [id]), { ...fight, fighters }));
    if (leaving.kind === 'npc') removeCharacter(draft, id);
    else if (encounter.stage === 'fighting') await putFighters(draft, fight, [atRest(leaving)]);
    return { name: `Removed ${leaving.name}`, encounterId };
  };
}

function putSeated(draft: Draft, encounter: Encounter): void {
  if (encounter.seats.length > MAX_SEATS) {
    throw new Refusal(`An encounter holds ${MAX_SEATS} combatants at most.`);
  }
  draft.put('encounters', encounter);
}
