import type { Records } from './records';

export type ArmouryItem = Records['armoury'];

/** Equal for two items of the same name and numbers. */
export function likeness({ item }: ArmouryItem): string {
  return contentOf(item);
}

/** The same whatever order a row's keys are in. */
export function contentOf(row: object): string {
  return JSON.stringify(Object.entries(row).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Those whose name and numbers are not in the armoury yet, each once. */
export function newAmong(items: ArmouryItem[], armoury: Iterable<ArmouryItem>): ArmouryItem[] {
  const known = new Set([...armoury].map(likeness));
  return items.filter((item) => {
    const isNew = !known.has(likeness(item));
    known.add(likeness(item));
    return isNew;
  });
}
