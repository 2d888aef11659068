// Attacks that reach more than one target.

import { allAlive } from '../../../common/able';
import type { Named } from '../../../common/target';
import { Form, type Toggle, type Values } from '../../../core/form';
import { type Aim, type AimRules, takeAim } from '../../attack/aim';
import { CLASSIC_BANDS } from '../../attack/range';
import { sightOf } from '../../melee/states';
import type { CyberpunkScene, Sight } from '../../scene';

export const AIM_RULES: AimRules = {
  bandNames: CLASSIC_BANDS,
  automaticModes: ['auto', 'suppress'],
  rollsShells: true,
};

/** Everyone else who could be fired at as well. */
export function bystanders(scene: CyberpunkScene, aim: Aim): Toggle[] {
  return allAlive(scene)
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

/** Luck is declared for one roll, and each target has their own distance, cover and state. */
export function turnTo(
  scene: CyberpunkScene,
  form: Form,
  aim: Aim,
  { id, rounds }: { id: string; rounds: number },
): Aim {
  const sightAt = (who: Named | undefined): Sight =>
    sightOf(scene, who, scene.order.sight(scene, who));
  const { modifiers: firstOnes = [] } = sightAt(aim.target.who);
  const {
    metres,
    coverSp = 0,
    modifiers: theirs = [],
  } = sightAt(allAlive(scene).find((one) => one.id === id));
  const ticked = form.picked.modifiers?.choices.map((choice) => choice.id) ?? [];
  const modifiers = [
    ...ticked.filter((one) => theirs.includes(one) || !firstOnes.includes(one)),
    ...theirs.filter((one) => !firstOnes.includes(one)),
  ];
  const onMap = metres !== undefined && { metres, cover: `${coverSp}` };
  return aimAgain(scene, form, { target: id, rounds, luck: 0, modifiers, ...onMap });
}

export function nameOf(aim: Aim, index: number): string {
  return aim.target.who?.name ?? `Target ${index + 1}`;
}

/** The form shows the first target's cover, and these notes that of the rest. */
export function furtherCover(aims: Aim[]): string[] {
  return aims.flatMap((aim, index) =>
    index > 0 && aim.coverSp > 0 ? `${nameOf(aim, index)} is behind cover, SP ${aim.coverSp}.` : [],
  );
}

/** One target who cannot be fired at stops the whole attack. */
export function firstRefusal(aims: Aim[]): string | undefined {
  const index = aims.findIndex(({ refusal }) => refusal !== undefined);
  const barred = aims[index];
  return barred && `${nameOf(barred, index)}: ${barred.refusal}`;
}
