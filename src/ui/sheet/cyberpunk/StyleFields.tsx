import type { VNode } from 'preact';
import { LIMITS, MOVE_IDS, type Skill } from '../../../rules/cyberpunk/sheet/sheet';
import { isMartialArt, keyBonus, STYLES } from '../../../rules/cyberpunk/sheet/styles';
import { NumberField } from '../../parts/NumberField';
import { Picker } from '../../parts/Picker';
import type { SetRow } from '../RowList';

const STYLE_IDS = Object.keys(STYLES);

export function StyleFields({ skill, set }: { skill: Skill; set: SetRow<Skill> }): VNode | null {
  if (!isMartialArt(skill)) return null;
  return (
    <>
      <Picker
        label="Style"
        names={['One of my own', ...Object.values(STYLES).map(({ name }) => name)]}
        index={STYLE_IDS.indexOf(skill.style ?? '') + 1}
        inline
        onPick={(index) => set({ style: STYLE_IDS[index - 1], keys: undefined })}
      />
      <details>
        <summary class="note">Bonuses on key moves</summary>
        {MOVE_IDS.map((move) => (
          <NumberField
            key={move}
            label={`To ${move}`}
            value={keyBonus(skill, move).value}
            {...LIMITS.skill}
            onChange={(bonus) => set({ keys: { ...skill.keys, [move]: bonus } })}
          />
        ))}
      </details>
    </>
  );
}
