import type { VNode } from 'preact';
import { multiplierOf } from '../../../rules/cyberpunk/downtime/improvement';
import {
  type CyberpunkSheet,
  LIMITS,
  type Skill,
  STATS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK, SKILL_LIST, usualStat } from '../../../rules/cyberpunk/sheet/skill-list';
import { pinnedSkills } from '../../../rules/cyberpunk/sheet/skills';
import { stat } from '../../../rules/cyberpunk/sheet/stats';
import { NumberField } from '../../parts/NumberField';
import { SkillCard } from '../SkillCard';
import type { SheetFormProps } from '../sheet-form';
import { StyleFields } from './StyleFields';

export const SUGGESTED_SKILLS = Object.values(SKILL_LIST).flat();
const STAT_CHOICES = STATS.map((id) => ({ id, label: id }));

export function SkillList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <SkillCard<Skill, CyberpunkSheet>
      sheet={sheet}
      edit={edit}
      book={SKILL_BOOK}
      list={SKILL_LIST}
      blank={{ stat: 'REF' }}
      limits={LIMITS.skill}
      pinned={pinnedSkills(sheet)}
      usualStat={usualStat}
      statOf={(skill) => stat({ ...scene.actor, sheet }, skill.stat)}
      statsFor={() => STAT_CHOICES}
      more={(skill, set) => (
        <>
          <StyleFields skill={skill} set={set} />
          <NumberField
            label="IP multiplier"
            value={multiplierOf(skill)}
            {...LIMITS.multiplier}
            onChange={(multiplier) => set({ multiplier })}
          />
        </>
      )}
    />
  );
}
