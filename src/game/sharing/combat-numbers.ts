// The allow-list for a report: all of a sheet that the referee gets. Parsing drops the rest.

import * as v from 'valibot';
import { NO_BELONGINGS } from '../../rules/common/belongings';
import type { Sheet } from '../../rules/contracts/fighter';
import { rows } from '../../rules/core/schema';
import { CyberpunkSheetSchema } from '../../rules/cyberpunk/sheet/stored';
import { FuzionSheetSchema, SkillSchema } from '../../rules/fuzion/sheet/sheet';

const OF_BOTH = ['family', 'role', 'stats', 'weapons', 'armour', 'boosts'] as const;

/** That a skill has a repertoire travels, and not what is in it. */
const FuzionSkillSchema = v.object({
  ...SkillSchema.entries,
  repertoire: v.pipe(
    SkillSchema.entries.repertoire,
    v.transform((spells): string | null => spells && ''),
  ),
});

export const CombatNumbersSchema = v.variant('family', [
  v.pick(CyberpunkSheetSchema, [...OF_BOTH, 'combatSense', 'reputation', 'skills', 'cyberware']),
  v.object({
    ...v.pick(FuzionSheetSchema, [
      ...OF_BOTH,
      'edition',
      'instantStats',
      'boughtUp',
      'combatReflexes',
      'boughtInitiative',
    ]).entries,
    skills: rows(FuzionSkillSchema),
    channelling: v.pick(FuzionSheetSchema.entries.channelling, [
      'on',
      'gender',
      'augmentation',
      'affinity',
      'taveren',
      'magicalDefence',
      'sanityLost',
      'memory',
      'invention',
    ]),
  }),
]);

export type CombatNumbers = v.InferOutput<typeof CombatNumbersSchema>;

/** What no report holds comes from this phone's `own` copy, or is left blank. */
export function wholeSheet(numbers: CombatNumbers, own?: Sheet): Sheet {
  const { gear, money, payments } = own ?? NO_BELONGINGS;
  const unsent = { gear, money, payments, notes: own?.notes ?? '' };
  if (numbers.family === 'cyberpunk') {
    const improvementPoints = own?.family === 'cyberpunk' ? own.improvementPoints : 0;
    return { ...numbers, ...unsent, improvementPoints };
  }
  const kept = own?.family === 'fuzion' ? own : undefined;
  const skills = numbers.skills.map((skill) => {
    const known = kept?.skills.find(({ id }) => id === skill.id)?.repertoire;
    return { ...skill, repertoire: skill.repertoire === null ? null : (known ?? '') };
  });
  const channelling = { ...numbers.channelling, traits: kept?.channelling.traits ?? {} };
  return { ...numbers, ...unsent, skills, channelling };
}
