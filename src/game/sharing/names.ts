// What players are told that each NPC is called.
import type { Fighter } from '../../rules/contracts/fighter';
import { type Encounter, seatOf } from '../encounter';

export const NUMBERED = /^(.+) (\d{1,3})$/;

const SOMEONE = 'Someone';

interface Numbered {
  id: string;
  stem: string;
  number: number;
  isHidden: boolean;
  revealed: number;
}

/** Under the names that players may hear. */
export function asKnown(encounter: Encounter, fighters: Fighter[]): Fighter[] {
  const aliases = aliasesIn(encounter, fighters);
  return fighters.map((fighter) => {
    const name = seatOf(encounter, fighter.id)?.hidden ? SOMEONE : aliases.get(fighter.id);
    return name ? { ...fighter, name } : fighter;
  });
}

/**
 * By id, for those who go by another name. Hidden namesakes leave no gap in the numbering, and one
 * who is revealed comes last, so that the others keep their names.
 */
export function aliasesIn(encounter: Encounter, fighters: Fighter[]): Map<string, string> {
  const numbered = fighters.flatMap(({ id, name, kind }): Numbered[] => {
    const [, stem, number] = NUMBERED.exec(name) ?? [];
    const { hidden: isHidden = false, revealed = 0 } = seatOf(encounter, id) ?? {};
    return stem && kind === 'npc' ? [{ id, stem, number: Number(number), isHidden, revealed }] : [];
  });
  const aliases = new Map<string, string>();
  for (const stem of new Set(numbered.map((one) => one.stem))) {
    const namesakes = numbered.filter((one) => one.stem === stem);
    const numbers = namesakes.map(({ number }) => number).sort((a, b) => a - b);
    const shown = namesakes
      .filter(({ isHidden }) => !isHidden)
      .sort((a, b) => a.revealed - b.revealed || a.number - b.number);
    const isAlone = shown.length === 1 && namesakes.length > 1;
    for (const [index, { id, number }] of shown.entries()) {
      if (isAlone) aliases.set(id, stem);
      else if (numbers[index] !== number) aliases.set(id, `${stem} ${numbers[index]}`);
    }
  }
  return aliases;
}
