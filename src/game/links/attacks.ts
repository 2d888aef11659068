// An attack from a phone that has joined no table, on its target's phone.

import * as v from 'valibot';
import { Id, Name } from '../../rules/core/schema';
import { DAMAGE_RULES, DAMAGE_RULES_IDS } from '../../rules/registry';
import type { Done, Stamp } from '../apply';
import type { Attempt } from '../attempt';
import { type Character, nameOf } from '../character';
import { perform } from '../commands/perform';
import type { Draft } from '../draft';
import { Refusal } from '../refusal';
import { type Situation, situationOf } from '../scenes';
import { joinedAs, ownSeat } from '../sharing/board';
import { SettingsSchema } from '../sharing/schemas';
import { activeCharacter, charactersOf, openEncounter, type Snapshot } from '../snapshot';

/** The attacker's half of one attack. */
export const AttackSchema = v.object({
  id: Id,
  rules: v.picklist(DAMAGE_RULES_IDS),
  by: v.optional(Name),
  target: v.optional(v.object({ id: Id, name: Name })),
  words: v.optional(Name),
  values: SettingsSchema,
});

export type Attack = v.InferOutput<typeof AttackSchema>;

interface Landing {
  /** Whom it could land on: one alone where the link names someone on this phone. */
  among: Character[];
  likeliest?: Character | undefined;
}

export interface AttackPreview {
  targets: { id: string; name: string }[];
  likeliestId: string | undefined;
}

export function previewAttack(snapshot: Snapshot, attack: Attack): AttackPreview {
  if (snapshot.attacks.has(attack.id)) {
    throw new Refusal('This attack has already been resolved here. Nothing was changed.');
  }
  const { among, likeliest } = landingOf(snapshot, attack);
  return {
    targets: among.map((character) => ({ id: character.id, name: nameOf(character) })),
    likeliestId: likeliest?.id,
  };
}

export function struckBy(snapshot: Snapshot, attack: Attack, id: string): Situation {
  const situation = situationOf(snapshot, id);
  if (!situation) throw new Refusal('That character is no longer on this phone.');
  const { table, actor } = situation.scene;
  if (table.damage !== attack.rules) {
    const [theirs, ours] = [attack.rules, table.damage].map((id) => DAMAGE_RULES[id].name);
    throw new Refusal(`This attack is for ${theirs}, but ${actor.name} plays ${ours}.`);
  }
  return situation;
}

/** The wound and the attack's id are stored together, so a second opening does nothing. */
export function takeAttack(draft: Draft, fields: { attack: Attack; hit: Attempt } & Stamp): Done {
  const { attack, hit, time } = fields;
  const { targets } = previewAttack(draft.now, attack);
  if (!targets.some(({ id }) => id === hit.actorId)) throw elsewhere('someone else');
  struckBy(draft.now, attack, hit.actorId);
  noteAttacks(draft, hit.actorId, [attack.id]);
  return perform(draft, { ...hit, time });
}

/** The ids of the sent attacks that a character has been through, oldest first. */
export function attacksOn(snapshot: Snapshot, targetId: string): string[] {
  const own = [...snapshot.attacks.values()].filter((attack) => attack.targetId === targetId);
  return own.sort((a, b) => a.rev - b.rev).map(({ id }) => id);
}

export function noteAttacks(draft: Draft, targetId: string, ids: string[]): void {
  const known = attacksOn(draft.now, targetId);
  for (const [index, id] of ids.filter((id) => !known.includes(id)).entries()) {
    draft.put('attacks', { id, rev: known.length + index + 1, targetId });
  }
}

/** Only the phone that keeps the target's wounds resolves an attack. */
function landingOf(snapshot: Snapshot, { target }: Attack): Landing {
  const named = target && snapshot.characters.get(target.id);
  if (named?.kind === 'guest') throw elsewhere(nameOf(named));
  if (named && named.kind !== 'template') return { among: [named], likeliest: named };

  const active = activeCharacter(snapshot);
  const board = active && joinedAs(snapshot, active.id)?.board;
  const seat = board && [...board.players, ...board.npcs].find(({ id }) => id === target?.id);
  if (active && board && seat) {
    if (seat !== ownSeat(board, active)) throw elsewhere(seat.name);
    return { among: [active], likeliest: active };
  }

  const seats = openEncounter(snapshot)?.seats ?? [];
  const npcs = charactersOf(snapshot, 'npc').filter((npc) => seats.some(({ id }) => id === npc.id));
  const among = [...npcs, ...charactersOf(snapshot, 'player')];
  if (among.length === 0) throw new Refusal('This phone has no character for the attack to hit.');
  // A target that is not here may be of a fight that has ended, and a namesake is someone else.
  return { among, likeliest: npcs.length === 0 && !target ? active : undefined };
}

function elsewhere(name: string): Refusal {
  return new Refusal(`This attack is on ${name}, whose wounds are kept on another phone.`);
}
