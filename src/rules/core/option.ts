import type { Choice } from './form';

/** A switch of the table's. The first choice is the default. */
export interface Option<Id extends string = string> {
  id: string;
  label: string;
  /** One line on what it changes. */
  effect: string;
  choices: readonly [Choice & { id: Id }, ...(Choice & { id: Id })[]];
}

export function chosen<Id extends string>(
  table: { options: Record<string, string> },
  option: Option<Id>,
): Id {
  const picked = option.choices.find((choice) => choice.id === table.options[option.id]);
  return (picked ?? option.choices[0]).id;
}
