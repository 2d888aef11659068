// Skills as people type them: "Handgun 6, Melee: 4, Karate 3(11)".
import { MAX_NOTES } from '../../rules/core/stored';
import type { FoundSkill } from './found';
import { clipped } from './loose';
import { partsOf } from './prose';

/** A second number is the total with the stat. A dash before the level is no minus. */
const LEVELLED = /^(.*?\D) ?[:=+-]? ?[([]?\+?(\d+)[)\]]?( ?\(\d+\)| ?\/ ?\d+)?\.?$/;

export function skillsIn(text: string): FoundSkill[] {
  return clipped(text, MAX_NOTES)
    .split('\n')
    .flatMap((line) => partsOf(line))
    .map((part) => {
      const [, name = part, level] = LEVELLED.exec(clipped(part).replace(/\s+/g, ' ')) ?? [];
      return { name: name.trim(), level };
    });
}
