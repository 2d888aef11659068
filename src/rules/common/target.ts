import type { Outcome, Seen, Shot } from '../contracts/action';
import type { Fighter, Sheet } from '../contracts/fighter';
import type { Scene } from '../contracts/scene';
import { type Choice, Form, type Values } from '../core/form';
import { THIS_FIGHT } from '../core/remembering';
import { canAct } from '../core/shapes';
import { living } from './able';

/** All that a joined board says of the others in it. */
export type Named = Pick<Fighter, 'id' | 'name'>;

export interface Target<S extends Sheet> {
  /** Undefined for a shot at nobody the phone knows of. */
  who: Named | undefined;
  /** Undefined where the target's numbers are not on this phone. */
  fighter: Fighter<S> | undefined;
  /** The wound is resolved on this phone, in the same flow. Otherwise the attack ends in a `Shot`. */
  woundHere: boolean;
}

const NOBODY: Choice = { id: 'none', label: 'Someone else' };

export function chooseTarget<S extends Sheet>(scene: Scene<S>, form: Form): Target<S> {
  const others = likeliestFirst(scene);
  const everyone = [...others, ...(scene.strangers ?? [])];
  const down = downIn(scene);
  const opening = everyone.find(({ id }) => id === scene.order.opening?.(scene));
  const { id } = form.choose({
    id: 'target',
    label: 'Target',
    choices: [...everyone.map(({ id, name }) => ({ id, label: name })), NOBODY],
    initial: (opening ?? opponentsUp(scene)[0] ?? NOBODY).id,
    remember: THIS_FIGHT,
    lapsed: opening ? everyone.map(({ id }) => id) : down,
    clears: ['stance', 'metres', 'cover', 'coverPenalty', 'theirLuck'],
  });
  const picked = everyone.find((other) => other.id === id);
  const who = picked && { id, name: picked.name };
  const fighter = others.find((other) => other.id === id);
  return { who, fighter, woundHere: fighter !== undefined && fighter.kind !== 'guest' };
}

/** A stranger or a guest, whose own phone decides how they meet an attack. */
export function isElsewhere({ who, woundHere }: Target<Sheet>): boolean {
  return who !== undefined && !woundHere;
}

/** The form for the target's own choices. One who is elsewhere gets odds for their usual ones. */
export function formOf(target: Target<Sheet>, form: Form): Form {
  return isElsewhere(target) ? new Form() : form;
}

/** A named target is also sent what goes `unsaid` aloud, so that they are not asked for it. */
export function shotAt(
  target: Named | undefined,
  words: string,
  values: Values,
  unsaid: Values,
): Shot {
  return { target, words, values: target ? { ...unsaid, ...values } : values };
}

export function seenAs(target: Named | undefined, result: Seen['result']): Seen[] {
  return [{ targetId: (target ?? NOBODY).id, result }];
}

/** Hits that are spread over the body have no one place. */
export function seenHit({ id }: Named, isWound: boolean, places: string[]): Seen[] {
  const where = new Set(places).size === 1 ? places[0]?.toLowerCase() : undefined;
  return [{ targetId: id, result: isWound ? 'wound' : 'stopped', ...(where && { where }) }];
}

/** The players whose wounds are kept on their own phones. */
export function friendsElsewhere({ actor, fighters, strangers = [] }: Scene): Named[] {
  const guests = fighters.filter(({ id, kind }) => kind === 'guest' && id !== actor.id);
  const players = strangers.filter(({ isPlayer }) => isPlayer);
  const fallenFirst = players.toSorted((a, b) => Number(!a.down) - Number(!b.down));
  return [...guests, ...fallenFirst].map(({ id, name }) => ({ id, name }));
}

/** In an order that every phone agrees on. */
export function alliesOf(scene: Scene): Named[] {
  const here = living(scene).filter((other) => other.id !== scene.actor.id && isAlly(scene, other));
  const elsewhere = (scene.strangers ?? []).filter(({ isPlayer }) => isPlayer);
  return [...here, ...elsewhere].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function atTarget(who: Named | undefined, outcome: Outcome): Outcome {
  return who ? { ...outcome, summary: `At ${who.name}: ${outcome.summary}` } : outcome;
}

function isAlly({ actor }: Scene, other: Fighter): boolean {
  return (other.kind === 'npc') === (actor.kind === 'npc');
}

/** The other side. Where there is none, as in a duel, it is everyone else at this phone. */
function opponents(scene: Scene): Named[] {
  const others = scene.fighters.filter(({ id }) => id !== scene.actor.id);
  const otherSide = others.filter((other) => !isAlly(scene, other));
  const onBoard = (scene.strangers ?? []).filter(({ isPlayer }) => !isPlayer);
  return otherSide.length > 0 ? otherSide : [...others, ...onBoard];
}

export function opponentsUp(scene: Scene): Named[] {
  const down = downIn(scene);
  return opponents(scene).filter(({ id }) => !down.includes(id));
}

function downIn({ fighters, strangers = [], damage, table }: Scene): string[] {
  const fallen = fighters.filter((fighter) => !canAct(damage.status(fighter, table)));
  return [...fallen, ...strangers.filter(({ down }) => down)].map(({ id }) => id);
}

/** Opponents who are still up come first. The dead are left out. */
function likeliestFirst<S extends Sheet>(scene: Scene<S>): Fighter<S>[] {
  const { actor, damage, table } = scene;
  const ranked = scene.fighters
    .filter((other) => other.id !== actor.id)
    .map((other) => ({ other, status: damage.status(other, table) }))
    .filter(({ status }) => status.state !== 'dead')
    .map(({ other, status }) => ({
      other,
      rank: (isAlly(scene, other) ? 2 : 0) + (canAct(status) ? 0 : 1),
    }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ other }) => other);
}
