import type { Sheet } from '../../rules/contracts/fighter';
import type { Starter } from '../../rules/contracts/guide';
import { afterFight } from '../../rules/registry';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { type Encounter, seatOf } from '../encounter';
import { withCount } from '../outcome';
import { groupName } from '../referee/groups';
import { Refusal, required } from '../refusal';
import { NPC_CONDITION, numberedNames, withoutSeats, withSeat, withSeats } from '../roster';
import { fighterWith, leaveLoneSeat, putFighters, refereed } from '../scenes';
import { MAX_SEATS } from '../schemas';
import { portraitOf, revisionOf } from '../snapshot';
import { addCharacter, removeCharacter } from './characters';

interface OfSeat {
  encounterId: string;
  id: string;
}

export function seatCharacters(
  draft: Draft,
  { encounterId, ids }: { encounterId: string; ids: string[] },
): Done {
  const encounter = required(draft.now.encounters.get(encounterId));
  const absent = ids.filter((id) => !seatOf(encounter, id));
  const joining = absent.map((id) => required(fighterWith(draft.now, id)));
  putSeated(draft, withSeats(encounter, absent));
  if (encounter.stage === 'fighting') {
    putFighters(draft, joining.map(afterFight));
    for (const id of absent) leaveLoneSeat(draft, id);
  }
  return { name: `Added ${joining.map(({ name }) => name).join(', ')}`, encounterId };
}

interface Copies {
  encounterId: string;
  /** A template of the referee's own is known by its `id`, and may have a portrait. */
  starter: Starter & { id?: string };
  count: number;
  kind: 'npc' | 'player';
  hidden: boolean;
  isGroup?: boolean;
  /** One for each, where they are to differ from the starter's. */
  sheets?: Sheet[];
}

/** Each copy is a character of its own, with its own wounds. */
export function seatCopies(draft: Draft, copies: Copies): Done {
  const { encounterId, starter, count, kind, hidden } = copies;
  const { encounter, fight } = refereed(draft.now, encounterId);
  const inUse = fight.fighters.map(({ name }) => name);
  const copy = {
    portrait: portraitOf(draft.now, starter.id ?? ''),
    tableId: encounter.tableId,
    kind,
    ...(kind === 'npc' ? { condition: NPC_CONDITION } : { party: true }),
  };
  const names = numberedNames(starter.name, count, inUse);
  const ids = names.map((name, index) =>
    addCharacter(draft, { ...copy, name, sheet: copies.sheets?.[index] ?? starter.sheet }),
  );
  const group = copies.isGroup && count > 1 ? draft.newId() : undefined;
  putSeated(draft, withGroup(withSeats(encounter, ids, hidden), ids, group));
  return { name: `Added ${starter.name}${count > 1 ? ` × ${count}` : ''}`, encounterId };
}

/** Several kinds of NPC at once, as one step to undo. */
export function seatNpcs(
  draft: Draft,
  fields: Pick<Copies, 'encounterId' | 'hidden' | 'isGroup'> & {
    npcs: Pick<Copies, 'starter' | 'count'>[];
  },
): Done {
  const { encounterId, npcs } = fields;
  const steps = npcs.map((npc) => seatCopies(draft, { ...fields, ...npc, kind: 'npc' }));
  const total = npcs.reduce((sum, { count }) => sum + count, 0);
  const [only] = steps;
  return only && steps.length === 1 ? only : { name: `Added ${total} NPCs`, encounterId };
}

export function setHidden(draft: Draft, fields: OfSeat & { hidden: boolean }): Done {
  const { encounterId, id, hidden } = fields;
  const encounter = required(draft.now.encounters.get(encounterId));
  const { name } = required(draft.now.characters.get(id));
  // Only players who have seen the others need them to keep their numbers.
  const isShared = [...draft.now.hosts.values()].some(({ fightId }) => fightId === encounterId);
  const revealed = !hidden && isShared ? revisionOf(draft.now) : undefined;
  draft.put('encounters', withSeat(encounter, id, { hidden, revealed }));
  return { name: `${hidden ? 'Hid' : 'Revealed'} ${name}`, encounterId };
}

/** A group takes effect from the next initiative. With no `isGroup`, these each act alone. */
export function setGroup(
  draft: Draft,
  fields: { encounterId: string; ids: string[]; isGroup: boolean },
): Done {
  const { encounterId, ids, isGroup } = fields;
  const { encounter, fight } = refereed(draft.now, encounterId);
  const npcs = fight.fighters.filter(({ id, kind }) => kind === 'npc' && ids.includes(id));
  const group = isGroup ? draft.newId() : undefined;
  draft.put(
    'encounters',
    withGroup(
      encounter,
      npcs.map(({ id }) => id),
      group,
    ),
  );
  return { name: `${groupName(npcs)}: ${isGroup ? 'together' : 'apart'}`, encounterId };
}

function withGroup(encounter: Encounter, ids: string[], group: string | undefined): Encounter {
  return ids.reduce((seated, id) => withSeat(seated, id, { group }), encounter);
}

/** An NPC goes with its seat; a player only leaves the fight. */
export function unseat(draft: Draft, { encounterId, id }: OfSeat): Done {
  const { encounter, fight } = refereed(draft.now, encounterId);
  const leaving = required(fight.fighters.find((fighter) => fighter.id === id));
  const fighters = fight.fighters.filter((fighter) => fighter !== leaving);
  draft.put('encounters', withCount(withoutSeats(encounter, [id]), { ...fight, fighters }));
  if (leaving.kind === 'npc') removeCharacter(draft, id);
  else if (encounter.stage === 'fighting') putFighters(draft, [afterFight(leaving)]);
  return { name: `Removed ${leaving.name}`, encounterId };
}

export function putSeated(draft: Draft, encounter: Encounter): void {
  if (encounter.seats.length > MAX_SEATS) {
    throw new Refusal(`An encounter holds ${MAX_SEATS} combatants at most.`);
  }
  draft.put('encounters', encounter);
}
