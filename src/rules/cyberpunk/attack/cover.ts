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

/** The SP of the cover in the way. */
export function chooseCover(form: Form, initial = 0): number {
  const isUsual = COVER.some(([sp]) => sp === initial);
  const kinds: typeof COVER = isUsual ? COVER : [...COVER, [initial, 'On the map']];
  const choices = kinds.map(([sp, label]) => ({ id: `${sp}`, label, note: `SP ${sp}`, sp }));
  const spec = { id: 'cover', label: 'Cover', choices, initial: `${initial}` };
  return form.choose(initial > 0 ? spec : { ...spec, place: 'chip' }).sp;
}
