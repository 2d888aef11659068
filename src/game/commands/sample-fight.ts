import type { Starter, Starters } from '../../rules/contracts/guide';
import type { DamageRulesId } from '../../rules/contracts/table';
import type { Done } from '../apply';
import { checkRecord } from '../check';
import type { Draft } from '../draft';
import { newEncounter } from '../encounter';
import { isSameContent } from '../history';
import { LISTS } from '../log';
import { withSeats } from '../roster';
import { activeCharacter, charactersOf } from '../snapshot';
import { addCharacter } from './characters';
import { rollFor, start } from './encounters';
import { seatCopies } from './seats';
import { tablePlaying } from './tables';

/** Of each template, weakest first. */
const NPC_COUNTS = [5, 2, 1];

/** Five players and eight NPCs, with initiative rolled. */
export function sampleFight(
  draft: Draft,
  { starters, damage }: { starters: Starters; damage: DamageRulesId },
): Done {
  const hadCharacter = activeCharacter(draft.now) !== undefined;
  const tableId = tablePlaying(draft, damage).id;
  const playerIds = [starters.sample, ...starters.party].map(
    (starter) =>
      untouched(draft, starter, tableId) ??
      addCharacter(draft, { ...starter, tableId, kind: 'player' }),
  );
  if (!hadCharacter) draft.setPhone({ character: playerIds[0] });

  const id = draft.newId();
  draft.put('encounters', withSeats(newEncounter(id, tableId, 'Warehouse'), playerIds));
  for (const [index, count] of NPC_COUNTS.entries()) {
    const starter = starters.templates[index];
    if (starter) seatCopies(draft, { encounterId: id, starter, count, kind: 'npc', hidden: false });
  }
  start(draft, { id });
  rollFor(draft, { id, turn: 1, who: 'everyone' });
  draft.setPhone({ fight: id });
  return { name: 'Opened the sample fight', encounterId: id, owners: [LISTS.fights] };
}

/** The id of a sample that is here already. A player's own character may only share its name. */
function untouched(draft: Draft, starter: Starter, tableId: string): string | undefined {
  return charactersOf(draft.now, 'player').find((own) => {
    const asSample = checkRecord('characters', { ...own, ...starter, tableId });
    return asSample.ok && isSameContent(asSample.value, own);
  })?.id;
}
