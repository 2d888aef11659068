import { createContext } from 'preact';
import type { Sheet } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';

/** `field` names the edit in the log and on Undo. */
export type Edit<Value> = (field: string, change: (value: Value) => Value) => void;

export interface SheetFormProps<S extends Sheet> {
  /** Its actor already has the sheet as it is being typed, so figures follow at once. */
  scene: Scene;
  sheet: S;
  edit: Edit<S>;
}

/** An edit of one part of something. */
export function editOf<Whole, Key extends keyof Whole>(
  edit: Edit<Whole>,
  key: Key,
): Edit<Whole[Key]> {
  return (field, change) => edit(field, (whole) => ({ ...whole, [key]: change(whole[key]) }));
}

/** A guest's sheet is a copy, which its player's next report would write over. */
export function isReadOnly({ actor }: Scene): boolean {
  return actor.kind === 'guest';
}

/** The sheet then leaves out the figures that Play has. */
export const IsBesidePlay = createContext(false);
