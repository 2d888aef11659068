// Making, running and ending encounters. Who is in one is the job of `seats.ts`.

import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight } from '../../rules/contracts/scene';
import type { DamageRulesId } from '../../rules/contracts/table';
import { canAct } from '../../rules/core/shapes';
import { afterFight } from '../../rules/registry';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { type Encounter, newEncounter, withPlaces } from '../encounter';
import { discardLeftovers } from '../leftovers';
import { LISTS } from '../log';
import { endingOf } from '../referee/ending';
import { Refusal } from '../refusal';
import { withoutSeats } from '../roster';
import { leaveLoneSeat, putFighters, putFightState, refereed } from '../scenes';
import { nextTurn, rollForTurn, startFight } from '../turns';
import { removeCharacter } from './characters';
import { tablePlaying } from './tables';

interface Named {
  id: string;
}

/** `turn` is the one that was on screen. */
interface InTurn extends Named {
  turn: number;
}

export function createEncounter(draft: Draft, { damage }: { damage: DamageRulesId }): Done {
  const name = `Encounter ${draft.now.encounters.size + 1}`;
  const encounter = newEncounter(draft.newId(), tablePlaying(draft, damage).id, name);
  draft.put('encounters', encounter);
  draft.setPhone({ fight: encounter.id });
  return { name: `Created ${name}`, encounterId: encounter.id, owners: [LISTS.fights] };
}

/** Shows an encounter or a joined board on the Fight screen. */
export function openFight(draft: Draft, { id }: Named): undefined {
  draft.setPhone({ fight: id });
}

export function start(draft: Draft, { id }: Named): Done {
  const { encounter, fight } = refereed(draft.now, id);
  if (encounter.stage !== 'preparing') throw new Refusal('That encounter has already begun.');
  putFightState(draft, startFight(encounter, fight, draft.newId()));
  for (const seat of encounter.seats) leaveLoneSeat(draft, seat.id);
  return { name: `Started ${encounter.name}`, encounterId: id };
}

export function newTurn(draft: Draft, { id, turn }: InTurn): Done {
  const { encounter, fight } = refereed(draft.now, id);
  expectTurn(encounter, turn);
  putFightState(draft, nextTurn(encounter, fight, draft.newId()));
  return { name: `Turn ${turn + 1} began`, encounterId: id };
}

export function rollFor(
  draft: Draft,
  { id, turn, who }: InTurn & { who: 'NPCs' | 'everyone' },
): Done | undefined {
  const { encounter, fight } = refereed(draft.now, id);
  expectTurn(encounter, turn);
  const isOurs = (fighter: Fighter): boolean => who === 'everyone' || fighter.kind === 'npc';
  const { lines, workings, ...progress } = rollForTurn(encounter, fight, isOurs, draft.die);
  if (lines.length === 0) return undefined;
  putFightState(draft, progress, { words: 'your saves for this turn' });
  const news = changesOfState(fight, progress.fighters);
  const name = news ? `Rolled for ${who}. ${news}` : `Rolled for ${who}`;
  return { name, encounterId: id, details: lines, workings };
}

/** The NPCs go. The players keep their wounds, Luck and rounds. */
export function endEncounter(draft: Draft, { id }: Named): Done {
  const ending = endingOf(refereed(draft.now, id));
  const ended = clearOut(draft, id);
  draft.put('encounters', { ...ended, stage: 'ended', ending });
  return { name: `Ended ${ended.name}`, encounterId: id, owners: [LISTS.fights] };
}

export function deleteEncounter(draft: Draft, { id }: Named): Done {
  const { name } = clearOut(draft, id);
  draft.remove('encounters', id);
  discardLeftovers(draft);
  return { name: `Deleted ${name}`, owners: [LISTS.fights] };
}

/** Who has died, fallen or come round, which a long list of rolls would bury. */
function changesOfState({ fighters, damage, table }: Fight, after: Fighter[]): string {
  const changed = after.filter((fighter, index) => {
    const before = fighters[index] ?? fighter;
    const [was, is] = [damage.status(before, table), damage.status(fighter, table)];
    return canAct(was) !== canAct(is) || (is.state === 'dead' && was.state !== 'dead');
  });
  const news = changed.map((one) => {
    const status = damage.status(one, table);
    return `${one.name}: ${canAct(status) ? 'up again' : status.label}`;
  });
  return news.join('. ');
}

function expectTurn({ stage, clock }: Encounter, turn: number): void {
  if (stage !== 'fighting' || clock.turn !== turn)
    throw new Refusal('That turn has already ended.');
}

function clearOut(draft: Draft, id: string): Encounter {
  const { encounter, fight } = refereed(draft.now, id);
  const npcIds = fight.fighters.filter(({ kind }) => kind === 'npc').map((npc) => npc.id);
  const players = fight.fighters.filter(({ kind }) => kind !== 'npc').map(afterFight);
  for (const npcId of npcIds) removeCharacter(draft, npcId);
  if (encounter.stage === 'fighting') putFighters(draft, players, { words: 'the fight is over' });
  return withPlaces(withoutSeats(encounter, npcIds), players);
}
