import { isAble } from '../../rules/common/able';
import type { Fight } from '../../rules/contracts/scene';
import { MAX_NAME } from '../../rules/core/stored';
import { type Encounter, seatOf } from '../encounter';
import type { Refereed } from '../scenes';

const NPC_STATES = { unhurt: 'Up', hurt: 'Up', out: 'Down', dead: 'Dead' };

/** Everyone as the fight leaves them, with all that it takes to bring the NPCs back. */
export function endingOf({ encounter, fight }: Refereed): NonNullable<Encounter['ending']> {
  return fight.fighters.map((fighter) => {
    const { id, name, kind, sheet } = fighter;
    const { state, label } = fight.damage.status(fighter, fight.table);
    if (kind !== 'npc') return { id, name, state: label.slice(0, MAX_NAME) };
    const { hidden = false, wasHidden, group } = seatOf(encounter, id) ?? {};
    const npc = { sheet, hidden, startsHidden: wasHidden ?? hidden, group };
    return { id, name, state: NPC_STATES[state], npc };
  });
}

export function areNpcsDown(fight: Fight): boolean {
  const npcs = fight.fighters.filter(({ kind }) => kind === 'npc');
  return npcs.length > 0 && !npcs.some((npc) => isAble(fight, npc));
}
