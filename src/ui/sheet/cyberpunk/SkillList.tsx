import type { VNode } from 'preact';
import { signed } from '../../../rules/core/numbers';
import { listed } from '../../../rules/core/shapes';
import { chipFor } from '../../../rules/cyberpunk/cyberware/chips';
import { multiplierOf } from '../../../rules/cyberpunk/downtime/improvement';
import {
  type CyberpunkSheet,
  LIMITS,
  type Skill,
  STATS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK, SKILL_LIST, usualStat } from '../../../rules/cyberpunk/sheet/skill-list';
import { pinnedSkills, skillTerms, skillTotal } from '../../../rules/cyberpunk/sheet/skills';
import { stat } from '../../../rules/cyberpunk/sheet/stats';
import { NumberField } from '../../parts/NumberField';
import { SkillCard } from '../SkillCard';
import type { SheetFormProps } from '../sheet-form';
import { StyleFields } from './StyleFields';

export const SUGGESTED_SKILLS = Object.values(SKILL_LIST).flat();
const STAT_CHOICES = STATS.map((id) => ({ id, label: id }));

export function SkillList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  const played = { ...scene.actor, sheet };
  const noteOn = ({ id, name }: Skill): string => {
    const [level, ...bonuses] = skillTerms(played, { row: id, name });
    const added = bonuses
      .filter(({ value }) => value !== 0)
      .map(({ label, value }) => `${label} ${signed(value)}`);
    return listed(chipFor(sheet, id) !== undefined && `chip ${level.value}`, ...added);
  };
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
      statOf={(skill) => stat(played, skill.stat)}
      levelOf={({ id, name }) => skillTotal(played, { row: id, name })}
      noteOn={noteOn}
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
