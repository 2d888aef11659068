import type { Outcome } from './action';
import type { Choice, Form } from './core/form';
import { canAct } from './core/shapes';
import type { Fighter, Sheet } from './fighter';
import type { Scene } from './scene';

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
  const { id } = form.choose({
    id: 'target',
    label: 'Target',
    choices: [...everyone.map(({ id, name }) => ({ id, label: name })), NOBODY],
    remember: true,
    clears: ['stance', 'metres', 'cover'],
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

/** Opponents who are still up come first. The dead are left out, so none stays remembered. */
function likeliestFirst<S extends Sheet>(scene: Scene<S>): Fighter<S>[] {
  const { actor, damage, table } = scene;
  const ranked = scene.fighters
    .filter((other) => other.id !== actor.id)
    .map((other) => ({ other, status: damage.status(other, table) }))
    .filter(({ status }) => status.state !== 'dead')
    .map(({ other, status }) => {
      const isAlly = (other.kind === 'npc') === (actor.kind === 'npc');
      return { other, rank: (isAlly ? 2 : 0) + (canAct(status) ? 0 : 1) };
    });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ other }) => other);
}
