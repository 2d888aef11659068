// A sent attack, on its target's phone.
import { ownSeat, sameOrNamesake } from '../../encounter/board';
import { type Character, nameOf } from '../../encounter/character';
import type { Attack } from '../../exchange/links/link';
import { DAMAGE_RULES } from '../../rules/catalogue';
import type { Values } from '../../rules/core/form';
import { boardOf } from '../boards';
import type { Gesture } from '../commit';
import type { Draft } from '../draft';
import { perform } from '../perform';
import type { Reader } from '../reader';
import { Refusal } from '../refusal';
import { activeCharacter, openEncounter, readSituation, type Situation } from '../scenes';

interface Landing {
  /** Whom it could land on: one alone where the link names someone on this phone. */
  among: Character[];
  likeliest?: Character | undefined;
}

export interface AttackPreview {
  targets: { id: string; name: string }[];
  likeliestId: string | undefined;
  /** It was sent before the tally that the likeliest target's wounds were copied from. */
  mayBeCounted: boolean;
}

export async function previewAttack(reader: Reader, attack: Attack): Promise<AttackPreview> {
  if (await reader.get('attacks', attack.id)) {
    throw new Refusal('This attack has already been resolved here. Nothing was changed.');
  }
  const { among, likeliest } = await landingOf(reader, attack);
  const board = likeliest && (await boardOf(reader, likeliest.id));
  return {
    targets: among.map((character) => ({ id: character.id, name: nameOf(character) })),
    likeliestId: likeliest?.id,
    mayBeCounted: (attack.seen ?? 0) < (board?.own.tallyTaken ?? 0),
  };
}

export async function readStruck(reader: Reader, attack: Attack, id: string): Promise<Situation> {
  const situation = await readSituation(reader, id);
  if (!situation) throw new Refusal('That character is no longer on this phone.');
  const { table, actor } = situation.scene;
  if (table.damage !== attack.rules) {
    const [theirs, ours] = [attack.rules, table.damage].map((id) => DAMAGE_RULES[id].name);
    throw new Refusal(`This attack is for ${theirs}, but ${actor.name} plays ${ours}.`);
  }
  return situation;
}

/** The wound and the attack's id are stored together, so a second opening does nothing. */
export function takeAttack(
  attack: Attack,
  targetId: string,
  values: Values,
  answers: number[],
): Gesture {
  return async (draft) => {
    const { targets } = await previewAttack(draft, attack);
    if (!targets.some(({ id }) => id === targetId)) throw elsewhere('someone else');
    await readStruck(draft, attack, targetId);
    await noteAttacks(draft, targetId, [attack.id]);
    return perform({ actorId: targetId, actionId: 'hit', values, answers })(draft);
  };
}

/** The ids of the sent attacks that a character has been through, oldest first. */
export async function attacksOn(reader: Reader, targetId: string): Promise<string[]> {
  const own = (await reader.all('attacks')).filter((attack) => attack.targetId === targetId);
  return own.sort((a, b) => a.rev - b.rev).map(({ id }) => id);
}

export async function noteAttacks(draft: Draft, targetId: string, ids: string[]): Promise<void> {
  const known = await attacksOn(draft, targetId);
  for (const [index, id] of ids.filter((id) => !known.includes(id)).entries()) {
    draft.adopt('attacks', { id, rev: known.length + index + 1, targetId });
  }
}

/** Only the phone that keeps the target's wounds resolves an attack. */
async function landingOf(reader: Reader, { target }: Attack): Promise<Landing> {
  const named = target && (await reader.get('characters', target.id));
  if (named?.kind === 'guest') throw elsewhere(nameOf(named));
  if (named && named.kind !== 'template') return { among: [named], likeliest: named };

  const active = await activeCharacter(reader);
  const board = active && (await boardOf(reader, active.id));
  const seat = board && [...board.players, ...board.npcs].find(({ id }) => id === target?.id);
  if (active && board && seat) {
    if (seat !== ownSeat(board, active)) throw elsewhere(seat.name);
    return { among: [active], likeliest: active };
  }

  const seats = (await openEncounter(reader))?.seats ?? [];
  const npcs = (await reader.characters('npc')).filter((npc) =>
    seats.some(({ id }) => id === npc.id),
  );
  const among = [...npcs, ...(await reader.characters('player'))];
  if (among.length === 0) throw new Refusal('This phone has no character for the attack to hit.');
  if (target) return { among, likeliest: sameOrNamesake(among, target) };
  return { among, likeliest: npcs.length === 0 ? active : undefined };
}

function elsewhere(name: string): Refusal {
  return new Refusal(`This attack is on ${name}, whose wounds are kept on another phone.`);
}
