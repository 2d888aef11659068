// Finding a skill on a sheet by its id. Names are matched to ids in `matching.ts`.
import { type Term, term } from '../core/workings';

export interface SkillRow<Known extends string> {
  id: string;
  name: string;
  level: number;
  /** The skill that the rules take it for, whatever it is called. */
  countsAs?: Known | undefined;
  /** Which style of that skill it is. */
  style?: string | undefined;
  /** Whether Play keeps it at hand. No skill of a sheet says so until someone has chosen. */
  pinned?: boolean | undefined;
}

/** A skill that the rules do not know. Its name stands in while the sheet has no such `row`. */
interface CustomSkill {
  row?: string | undefined;
  name: string;
}

export type SkillRef<Known extends string> = Known | CustomSkill;

/** The first of the highest. */
export function bestRow<Row extends { level: number }>(rows: Row[]): Row | undefined {
  return rows.toSorted((a, b) => b.level - a.level)[0];
}

export function rowFor<Row extends SkillRow<string>>(
  skills: Row[],
  sought: SkillRef<string>,
): Row | undefined {
  if (typeof sought !== 'string') return skills.find(({ id }) => id === sought.row);
  return bestRow(skills.filter(({ countsAs }) => countsAs === sought));
}

/** As the sheet calls it. Empty for a weapon with no skill. */
export function skillNameIn<Known extends string>(
  names: Record<Known, string>,
  skills: SkillRow<Known>[],
  sought: SkillRef<Known>,
): string {
  return rowFor(skills, sought)?.name || (typeof sought === 'string' ? names[sought] : sought.name);
}

/** A skill that the sheet lacks is at 0. */
export function skillIn<Known extends string>(
  names: Record<Known, string>,
  skills: SkillRow<Known>[],
  sought: SkillRef<Known>,
): Term {
  const label = skillNameIn(names, skills, sought) || 'No skill';
  return term(label, rowFor(skills, sought)?.level ?? 0);
}

/** Those that were chosen, in the sheet's order; or until any is, the `usual` ones that it has. */
export function pinnedAmong<Row extends SkillRow<string>>(skills: Row[], usual: string[]): Row[] {
  const hasChosen = skills.some(({ pinned }) => pinned !== undefined);
  if (hasChosen) return skills.filter(({ pinned }) => pinned);
  return usual.flatMap((id) => rowFor(skills, id) ?? []);
}
