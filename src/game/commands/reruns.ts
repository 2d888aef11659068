// What follows an encounter: handing out IP, and running it again.

import type { Done } from '../apply';
import { nameOf, nameOfCopy } from '../character';
import type { Draft } from '../draft';
import { type Encounter, newEncounter } from '../encounter';
import { LISTS } from '../log';
import { endingOf } from '../referee/ending';
import { Refusal, required } from '../refusal';
import { NPC_CONDITION, withSeat, withSeats } from '../roster';
import { refereed, sendIncoming } from '../scenes';
import { NO_CHANGE } from '../sharing/change';
import { addCharacter, addPoints } from './characters';

/** A new encounter to prepare, with the NPCs unhurt and everyone where they first stood. */
export function copyEncounter(draft: Draft, { id }: { id: string }): Done {
  const original = refereed(draft.now, id);
  const { tableId, notes, map, opening } = original.encounter;
  const name = nameOfCopy(original.encounter);
  let copy: Encounter = { ...newEncounter(draft.newId(), tableId, name), notes };
  const tokens: NonNullable<Encounter['opening']> = {};

  for (const { id: oldId, name: ownName, npc } of original.encounter.ending ?? endingOf(original)) {
    if (!npc && !draft.now.characters.has(oldId)) continue;
    const newborn = npc && { name: ownName, sheet: npc.sheet, tableId, condition: NPC_CONDITION };
    const newId = newborn ? addCharacter(draft, { ...newborn, kind: 'npc' }) : oldId;
    copy = withSeat(withSeats(copy, [newId], npc?.startsHidden), newId, { group: npc?.group });
    const token = opening?.[oldId] ?? map?.tokens[oldId];
    if (token) tokens[newId] = token;
  }
  draft.put('encounters', { ...copy, ...(map && { map: { ...map, tokens } }) });
  draft.setPhone({ fight: copy.id });
  return {
    name: `Copied ${nameOf(original.encounter)}`,
    encounterId: copy.id,
    owners: [LISTS.fights],
  };
}

/** A sheet that is kept on another phone is that phone's to change, so its share waits for it. */
export function awardPoints(
  draft: Draft,
  { id, awards }: { id: string; awards: Record<string, number> },
): Done {
  const encounter = required(draft.now.encounters.get(id));
  if (encounter.awards) throw new Refusal('The IP for that encounter have been handed out.');
  for (const [characterId, points] of Object.entries(awards)) {
    if (points === 0) continue;
    if (draft.now.characters.get(characterId)?.kind === 'guest') {
      const words = `${points} IP for ${nameOf(encounter)}`;
      sendIncoming(draft, { targetId: characterId, change: { ...NO_CHANGE, points }, words });
    } else addPoints(draft, characterId, points);
  }
  draft.put('encounters', { ...encounter, awards });
  return { name: 'Handed out IP', encounterId: id };
}
