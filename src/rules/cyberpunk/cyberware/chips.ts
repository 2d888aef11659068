import { bestRow } from '../../common/skills';
import type { CyberpunkSheet, Skill } from '../sheet/sheet';
import { working } from './items';

export type Skilled = Pick<CyberpunkSheet, 'skills' | 'cyberware'>;

/** The level of the best working chip for a row of the sheet. */
export function chipFor(sheet: Skilled, rowId: string): number | undefined {
  return bestRow(working(sheet).flatMap(({ chip }) => (chip?.skill?.id === rowId ? chip : [])))
    ?.level;
}

/** The sheet's skills as they are played: a chip's level stands in place of one's own. */
export function skillsOf(sheet: Skilled): Skill[] {
  if (!sheet.cyberware?.some(({ chip }) => chip)) return sheet.skills;
  return sheet.skills.map((own) => {
    const level = chipFor(sheet, own.id);
    return level === undefined ? own : { ...own, name: `${own.name} (chip)`, level };
  });
}
