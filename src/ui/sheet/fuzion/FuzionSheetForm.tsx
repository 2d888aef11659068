import type { VNode } from 'preact';
import type { FuzionSheet } from '../../../rules/fuzion/sheet';
import type { SheetFormProps } from '../sheet-form';

export function FuzionSheetForm(_props: SheetFormProps<FuzionSheet>): VNode | null {
  return null;
}
