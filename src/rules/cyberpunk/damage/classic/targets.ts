// Attacks that reach more than one target.

import type { Outcome } from '../../../contracts/action';
import { Form, type Toggle, type Values } from '../../../core/form';
import { type Aim, type AimRules, takeAim } from '../../attack/aim';
import { workingsOf } from '../../attack/hits';
import { CLASSIC_BANDS } from '../../attack/range';
import type { CyberpunkScene } from '../../scene';
import { isDead, woundsOf } from './wounds';

export const AIM_RULES: AimRules = {
  bandNames: CLASSIC_BANDS,
  automaticModes: ['auto', 'suppress'],
  rollsShells: true,
};

/** Everyone else who could be fired at as well. */
export function bystanders(scene: CyberpunkScene, aim: Aim): Toggle[] {
  const living = scene.fighters.filter((fighter) => !isDead(woundsOf(fighter)));
  return [...living, ...(scene.strangers ?? [])]
    .filter(({ id }) => id !== scene.actor.id && id !== aim.target.who?.id)
    .map(({ id, name }) => ({ id, label: `Also ${name}`, common: true }));
}

/** The ids of further targets. The names stay behind one chip, `label`, until it is tapped. */
export function chooseOthers(form: Form, label: string, choices: Toggle[]): string[] {
  if (choices.length === 0) return [];
  const opener = { id: 'on', label, common: true };
  if (form.toggles({ id: 'several', label, choices: [opener] }).length === 0) return [];
  return form.toggles({ id: 'also', label: 'Further targets', choices }).map(({ id }) => id);
}

/** The attack that `form` has set up, with some settings changed. */
export function aimAgain(scene: CyberpunkScene, form: Form, change: Values): Aim {
  const values = Object.fromEntries(form.fields.map((field) => [field.id, field.value ?? null]));
  return takeAim(scene, new Form({ ...values, ...change }), AIM_RULES);
}

/** Luck is declared for one roll, and a map knows each target's own distance and cover. */
export function turnTo(scene: CyberpunkScene, form: Form, target: string, rounds: number): Aim {
  const who = [...scene.fighters, ...(scene.strangers ?? [])].find(({ id }) => id === target);
  const { metres, coverSp = 0 } = scene.order.sight(scene, who);
  const onMap = metres !== undefined && { metres, cover: `${coverSp}` };
  return aimAgain(scene, form, { target, rounds, luck: 0, ...onMap });
}

export function nameOf(aim: Aim, index: number): string {
  return aim.target.who?.name ?? `Target ${index + 1}`;
}

/** One target who cannot be fired at stops the whole attack. */
export function firstRefusal(aims: Aim[]): string | undefined {
  const index = aims.findIndex(({ refusal }) => refusal !== undefined);
  const barred = aims[index];
  return barred && `${nameOf(barred, index)}: ${barred.refusal}`;
}

/** Several targets' outcomes as one: a line for each in the summary, and their details after. */
export function together(outcomes: { name: string; outcome: Outcome }[]): Outcome {
  return {
    summary: outcomes.map(({ name, outcome }) => `${name}: ${outcome.summary}`).join(' · '),
    details: outcomes.flatMap(({ name, outcome }) =>
      (outcome.details ?? []).map((line) => `${name}: ${line}`),
    ),
    workings: outcomes.flatMap(({ name, outcome }) => workingsOf(name, outcome)),
    changed: outcomes.flatMap(({ outcome }) => outcome.changed),
    shots: outcomes.flatMap(({ outcome }) => outcome.shots ?? []),
    seen: outcomes.flatMap(({ outcome }) => outcome.seen ?? []),
  };
}
