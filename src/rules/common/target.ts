import type { Outcome } from '../contracts/action';
import type { Fighter, Sheet } from '../contracts/fighter';
import type { Scene } from '../contracts/scene';
import type { Choice, Form } from '../core/form';
import { THIS_FIGHT } from '../core/remembering';
import { canAct } from '../core/shapes';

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
export const WOUND_PLACES = [
  { id: 'theirs', label: 'Wound on their phone' },
  { id: 'here', label: 'Wound here' },
];

export function chooseTarget<S extends Sheet>(scene: Scene<S>, form: Form): Target<S> {
  const others = likeliestFirst(scene);
  const everyone = [...others, ...(scene.strangers ?? [])];
  const down = downIn(scene);
  const opening = everyone.find(({ id }) => id === scene.order.opening?.(scene));
  const { id } = form.choose({
    id: 'target',
    label: 'Target',
    choices: [...everyone.map(({ id, name }) => ({ id, label: name })), NOBODY],
    initial: (opening ?? opponents(scene).find(({ id }) => !down.includes(id)) ?? NOBODY).id,
    remember: THIS_FIGHT,
    lapsed: opening ? everyone.map(({ id }) => id) : down,
    clears: ['stance', 'metres', 'cover', 'coverPenalty'],
  });
  const picked = everyone.find((other) => other.id === id);
  const who = picked && { id, name: picked.name };
  const fighter = others.find((other) => other.id === id);
  if (fighter?.kind !== 'guest') return { who, fighter, woundHere: fighter !== undefined };

  const place = form.choose({ id: 'wound', label: 'Wound', choices: WOUND_PLACES, remember: true });
  return { who, fighter, woundHere: place.id === 'here' };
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
