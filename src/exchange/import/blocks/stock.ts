// The armoury's weapons and armour, for a block that only names them.
import { type ArmouryItem, likeness } from '../../../game/armoury';
import { readItem } from '../../../rules/common/belongings';
import { LIMITS } from '../../../rules/cyberpunk/sheet/sheet';
import { quoted, type Remarks } from '../remarks';
import type { Heading } from './lines';
import type { Part } from './parts';

export interface Named {
  entry: ArmouryItem;
  /** As the block has it, with any count. */
  text: string;
}

export class Stock {
  readonly #byName = new Map<string, ArmouryItem[]>();

  constructor(armoury: Iterable<ArmouryItem>) {
    for (const entry of armoury) {
      const namesakes = this.#byName.get(keyOf(entry.item.name)) ?? [];
      namesakes.push(entry);
      this.#byName.set(keyOf(entry.item.name), namesakes);
    }
  }

  /** For a name on a line of its own, as "Buzzsaw 9" below the skills. */
  headingOf(part: Part): Heading | undefined {
    const isListed = part.under !== undefined && !(part.under === 'skills' && part.hasStrayed);
    const [entry] = isListed ? [] : this.#named(part.text);
    return entry && (entry.type === 'weapon' ? 'weapons' : 'armour');
  }

  /** The items that the parts name, and the parts that are still to be read. */
  takeFrom(parts: Part[], remarks: Remarks): { items: Named[]; rest: Part[] } {
    const items: Named[] = [];
    const rest: Part[] = [];
    for (const part of parts) {
      const entry = this.#find(part, remarks);
      if (entry) items.push({ entry, text: part.text });
      else rest.push(part);
    }
    return { items, rest };
  }

  /** Which of several is meant is not guessed. */
  #find({ text, under }: Part, remarks: Remarks): ArmouryItem | undefined {
    if (under !== 'weapons' && under !== 'armour' && under !== 'gear') return undefined;
    const [entry, ...others] = this.#named(text);
    if (!entry || others.every((other) => likeness(other) === likeness(entry))) return entry;
    remarks.needed.push(
      `The armoury has ${others.length + 1} items called ${quoted(entry.item.name)}. Add the right one on the sheet.`,
    );
    return undefined;
  }

  #named(text: string): ArmouryItem[] {
    const { name, count } = readItem(text);
    const counted = (this.#byName.get(keyOf(name)) ?? []).map((entry) => withCount(entry, count));
    return this.#byName.get(keyOf(text)) ?? counted;
  }
}

/** Those that get a row on the sheet. What a row cannot hold of them goes into the kit's gear. */
export function stockedIn(
  kit: Record<'weapons' | 'armour', { name: string }[]> & { gear: string[] },
  items: Named[],
  remarks: Remarks,
): ArmouryItem[] {
  // The block's own numbers come first, and a name that comes again is still one row.
  const taken = new Set([...kit.weapons, ...kit.armour].map(({ name }) => keyOf(name)));
  return items.flatMap(({ entry, text }) => {
    const key = keyOf(entry.item.name);
    const isCountLost = !isThrown(entry) && keyOf(text) !== key;
    if (taken.has(key) || isCountLost) kit.gear.push(text);
    if (taken.has(key)) return [];
    taken.add(key);
    remarks.assumed.push(`${entry.item.name} takes its numbers from the armoury.`);
    return entry;
  });
}

function isThrown({ type, item }: ArmouryItem): boolean {
  return type === 'weapon' && item.kind === 'thrown';
}

function withCount(entry: ArmouryItem, count: number): ArmouryItem {
  if (entry.type !== 'weapon' || entry.item.kind !== 'thrown') return entry;
  return { ...entry, item: { ...entry.item, magazine: Math.min(count, LIMITS.rounds.max) } };
}

function keyOf(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}
