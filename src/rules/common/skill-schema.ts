import * as v from 'valibot';
import { Id, Name } from '../core/schema';
import type { SkillRef } from './skills';

export function skillRefSchema<Known extends string>(
  ids: readonly Known[],
): v.GenericSchema<SkillRef<Known>> {
  return v.union([v.picklist(ids), v.object({ row: v.optional(Id), name: Name })]);
}
