import type { Form } from '../../core/form';

export const COVER: [sp: number, example: string][] = [
  [0, 'None'],
  [5, 'Thin wall'],
  [10, 'Car door'],
  [15, 'Heavy door'],
  [20, 'Steel door'],
  [25, 'Brick'],
  [30, 'Stone, tree'],
  [35, 'Engine block'],
  [40, 'Armoured car'],
];

const MAX_SP = 9999;

/** The SP of the cover in the way. */
export function chooseCover(form: Form, initial = 0): number {
  // Several pieces of cover on a map add up to an SP that is not in the list.
  const sent = Number(form.settings.cover);
  const isUnusual = (sp: number): boolean =>
    Number.isInteger(sp) && sp > 0 && sp <= MAX_SP && !COVER.some(([usual]) => usual === sp);
  const unusual = [...new Set([initial, sent])].filter(isUnusual);
  const kinds = [...COVER, ...unusual.map((sp) => [sp, 'On the map'] as const)];
  const choices = kinds.map(([sp, label]) => ({ id: `${sp}`, label, note: `SP ${sp}`, sp }));
  const spec = { id: 'cover', label: 'Cover', choices, initial: `${initial}` };
  return form.choose(initial > 0 ? spec : { ...spec, place: 'chip' }).sp;
}
