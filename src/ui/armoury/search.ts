import type { ArmouryItem } from '../../game/armoury';
import { skillKey } from '../../rules/cyberpunk/sheet/skill-list';
import { nameOfSkill } from '../../rules/cyberpunk/sheet/skills';
import { folded } from '../parts/folded';
import { itemSummary } from './summary';

/** A search of these items, for those that answer to every word of it. */
export function finderOf(items: ArmouryItem[]): (search: string) => ArmouryItem[] {
  const index = items.map((entry) => ({
    entry,
    text: folded(`${entry.item.name} ${entry.type} ${itemSummary(entry)} ${entry.about}`),
    skill: (entry.type === 'weapon' && skillKey(nameOfSkill(entry.item.skill))) || undefined,
  }));
  return (search) => {
    // A skill is found under any of its spellings: "smg" is Submachinegun.
    const words = folded(search)
      .split(/\s+/)
      .map((word) => ({ word, asSkill: skillKey(word) }));
    return index
      .filter(({ text, skill }) =>
        words.every(({ word, asSkill }) => text.includes(word) || asSkill === skill),
      )
      .map(({ entry }) => entry);
  };
}
