import type { VNode } from 'preact';
import { signed } from '../../../rules/core/numbers';
import { type Figure, figure } from '../../../rules/core/shapes';
import { feats } from '../../../rules/cyberpunk/downtime/feats';
import { isCyberpunkScene } from '../../../rules/cyberpunk/scene';
import { type CyberpunkSheet, LIMITS, STATS } from '../../../rules/cyberpunk/sheet/sheet';
import { btm, meleeBonus, stat } from '../../../rules/cyberpunk/sheet/stats';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import { Gear, Notes } from '../Belongings';
import { NumberGrid } from '../NumberGrid';
import { SheetTabs } from '../SheetTabs';
import { Stats } from '../Stats';
import { editOf, type SheetFormProps } from '../sheet-form';
import { ArmourList } from './ArmourList';
import { CyberTab } from './CyberTab';
import { SkillList } from './SkillList';
import { WeaponList } from './WeaponList';

export function CyberpunkSheetForm(props: SheetFormProps<CyberpunkSheet>): VNode {
  const { scene, sheet, edit } = props;
  const set = (field: string, change: Partial<CyberpunkSheet>): void =>
    edit(field, (old) => ({ ...old, ...change }));
  const tabs = {
    Skills: <SkillList {...props} />,
    Arms: (
      <>
        <WeaponList {...props} />
        <ArmourList {...props} />
      </>
    ),
    Cyber: <CyberTab {...props} />,
    Gear: <Gear {...props} />,
    Notes: <Notes {...props} />,
  };
  return (
    <>
      <Stats scene={scene} figures={figuresOf(props)}>
        <NumberGrid
          names={STATS}
          values={sheet.stats}
          limits={LIMITS.stat}
          edit={editOf(edit, 'stats')}
        >
          <NumberField
            label="Combat Sense"
            value={sheet.combatSense}
            {...LIMITS.skill}
            tile
            onChange={(combatSense) => set('Combat Sense', { combatSense })}
          />
        </NumberGrid>
      </Stats>
      <SheetTabs scene={scene} tabs={tabs} />
      {isCyberpunkScene(scene) && <Figures figures={feats(scene)} />}
    </>
  );
}

/** The fields hold base stats, so one that a boost or armour has moved is shown as played too. */
function figuresOf({ scene, sheet }: SheetFormProps<CyberpunkSheet>): Figure[] {
  const played = { ...scene.actor, sheet };
  const melee = meleeBonus(played);
  const moved = STATS.filter((name) => stat(played, name).value !== sheet.stats[name]);
  const all = [
    ...scene.damage.figures(scene),
    figure(btm(played)),
    { label: melee.label, text: signed(melee.value) },
    ...moved.map((name) => figure(stat(played, name))),
  ];
  return all
    .filter((one) => one === all.find(({ label }) => label === one.label))
    .map((one) => (one.label in sheet.stats ? { ...one, label: `${one.label} now` } : one));
}
