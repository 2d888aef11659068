// Takes what was pasted somewhere else to Import, so that it need not be pasted again.
import { go } from '../app/route';
import type { Read } from './Sources';

let waiting: Read[] | undefined;

export function openInImport(files: Read[]): void {
  waiting = files;
  go('import');
}

/** Gives them once. */
export function takeHandedOver(): Read[] | undefined {
  const files = waiting;
  waiting = undefined;
  return files;
}
