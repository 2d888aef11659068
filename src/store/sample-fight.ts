import { newEncounter } from '../encounter/encounter';
import { withSeats } from '../encounter/roster';
import type { Starters } from '../rules/guide';
import type { DamageRulesId } from '../rules/table';
import { newCharacter } from './characters';
import type { Gesture } from './commit';
import { rollFor, start } from './encounters';
import { prefer } from './preferences';
import { newId } from './random';
import { activeCharacter } from './scenes';
import { stageCopies } from './seats';
import { tablePlaying } from './tables';

/** Of each template, weakest first. */
const NPC_COUNTS = [5, 2, 1];

/** Five players and eight NPCs, with initiative rolled. */
export function sampleFight(starters: Starters, damage: DamageRulesId): Gesture {
  return async (draft) => {
    const active = await activeCharacter(draft);
    const table = await tablePlaying(draft, damage, active?.tableId);
    const stored = await draft.characters('player');
    const players = [starters.sample, ...starters.party].map((starter) => {
      // Only an untouched sample is reused: a player's own character may share its name.
      const sample = stored.find(
        (own) => own.name === starter.name && own.tableId === table.id && own.rev === 1,
      );
      return sample ?? newCharacter(starter, table.id, 'player');
    });
    for (const player of players) draft.put('characters', player);
    if (!active && players[0]) await prefer('character', players[0].id);

    const id = newId();
    draft.put(
      'encounters',
      withSeats(
        newEncounter(id, table.id, 'Warehouse'),
        players.map((player) => player.id),
      ),
    );
    for (const [index, count] of NPC_COUNTS.entries()) {
      const starter = starters.templates[index];
      if (starter) await stageCopies(draft, id, { starter, count, kind: 'npc', hidden: false });
    }
    await start(id)(draft);
    await rollFor(id, 'everyone')(draft);
    await prefer('fight', id);
    return { name: 'Opened the sample fight', encounterId: id };
  };
}
