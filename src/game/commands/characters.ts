import type { Starter } from '../../rules/contracts/guide';
import { type Condition, FRESH } from '../../rules/contracts/state';
import type { DamageRulesId } from '../../rules/contracts/table';
import { clamp } from '../../rules/core/numbers';
import { LIMITS } from '../../rules/cyberpunk/sheet/terms';
import type { Done } from '../apply';
import { type Character, nameOf, nameOfCopy } from '../character';
import type { Draft } from '../draft';
import { seatOf } from '../encounter';
import { discardLeftovers } from '../leftovers';
import { LISTS } from '../log';
import { type Address, OF_CHARACTER } from '../records';
import { required } from '../refusal';
import { withoutSeats } from '../roster';
import { portraitOf } from '../snapshot';
import { tablePlaying } from './tables';

interface Newborn extends Omit<Character, 'id' | 'party'> {
  party?: boolean;
  condition?: Condition;
  portrait?: string | undefined;
}

/** Returns its id. */
export function addCharacter(draft: Draft, given: Newborn): string {
  const { condition = FRESH, portrait, ...newborn } = given;
  const id = draft.newId();
  draft.put('characters', { party: false, ...newborn, id });
  draft.put('conditions', { id, state: condition });
  if (portrait) draft.put('portraits', { id, image: portrait });
  return id;
}

export function removeCharacter(draft: Draft, id: string): void {
  for (const kind of OF_CHARACTER) draft.remove(kind, id);
}

/** The new character becomes the one in Play. */
export function createCharacter(
  draft: Draft,
  { starter, damage }: { starter: Starter; damage: DamageRulesId },
): Done {
  const tableId = tablePlaying(draft, damage).id;
  const id = addCharacter(draft, { ...starter, tableId, kind: 'player' });
  draft.setPhone({ character: id });
  return { name: `Created ${starter.name || 'a character'}`, owners: [id, LISTS.characters] };
}

export function switchTo(draft: Draft, { id }: { id: string }): undefined {
  draft.setPhone({ character: id });
}

/** A copy starts unhurt. */
export function copyCharacter(
  draft: Draft,
  { id, kind }: { id: string; kind: 'player' | 'template' },
): Done {
  const original = required(draft.now.characters.get(id));
  const name = kind === original.kind ? nameOfCopy(original) : original.name;
  const { sheet, tableId } = original;
  addCharacter(draft, { name, sheet, tableId, kind, portrait: portraitOf(draft.now, id) });
  const verb = kind === 'template' ? 'Made a template of' : 'Copied';
  return { name: `${verb} ${nameOf(original)}`, owners: [LISTS.characters] };
}

/** With no `image`, it removes the one that is there. */
export function setPortrait(draft: Draft, { id, image }: { id: string; image?: string }): Done {
  const who = nameOf(required(draft.now.characters.get(id)));
  draft.put('portraits', { id, ...(image !== undefined && { image }) });
  return { name: image ? 'Chose a portrait' : 'Removed the portrait', who, fighterId: id };
}

export function deleteCharacter(draft: Draft, { id }: { id: string }): Done {
  const character = required(draft.now.characters.get(id));
  removeCharacter(draft, id);
  discardLeftovers(draft);
  const seating = [...draft.now.encounters.values()].filter((one) => seatOf(one, id));
  for (const encounter of seating) draft.put('encounters', withoutSeats(encounter, [id]));
  const owners = [id, LISTS.characters, ...seating.map((encounter) => encounter.id)];
  return { name: `Deleted ${nameOf(character)}`, owners };
}

export function discardUnreadable(draft: Draft, { kind, id }: Address): Done {
  draft.remove(kind, id);
  return { name: 'Discarded an unreadable record', owners: [LISTS.files] };
}

/** IP, for a sheet that has them. Points that are taken back may have been spent since. */
export function addPoints(draft: Draft, id: string, points = 0): void {
  const character = draft.now.characters.get(id);
  if (points === 0 || character?.sheet.family !== 'cyberpunk') return;
  const { min, max } = LIMITS.improvementPoints;
  const improvementPoints = clamp(character.sheet.improvementPoints + points, min, max);
  draft.put('characters', { ...character, sheet: { ...character.sheet, improvementPoints } });
}
