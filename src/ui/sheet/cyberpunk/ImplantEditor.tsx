import type { VNode } from 'preact';
import {
  type Implant,
  withChip,
  withoutImplanting,
} from '../../../rules/cyberpunk/cyberware/install';
import { CYBERWARE } from '../../../rules/cyberpunk/cyberware/starters';
import { LOCATION_NAMES } from '../../../rules/cyberpunk/sheet/armour';
import {
  type CyberpunkSheet,
  LIMBS,
  LIMITS,
  type Weapon,
} from '../../../rules/cyberpunk/sheet/sheet';
import { skillKey } from '../../../rules/cyberpunk/sheet/skill-list';
import { newId } from '../../../store/random';
import type { BonusTargets } from '../../parts/BonusFields';
import { Choices } from '../../parts/Choices';
import { NumberField } from '../../parts/NumberField';
import { Picker } from '../../parts/Picker';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { BoostFields } from '../BoostList';
import type { SetRow } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';
import { ArmourFields } from './ArmourList';
import { SUGGESTED_SKILLS } from './SkillList';

interface Props extends SheetFormProps<CyberpunkSheet> {
  implant: Implant;
  set: SetRow<Implant>;
  targets: BonusTargets;
}

interface Part {
  key: keyof Implant;
  label: string;
  /** The starter that it is copied from when it is switched on. */
  from: Implant;
  Fields?: (props: Props) => VNode | undefined;
}

const PARTS: Part[] = [
  { key: 'limb', label: 'A cyberlimb', from: CYBERWARE.rightArm, Fields: LimbFields },
  {
    key: 'limbOption',
    label: 'An option in a cyberlimb',
    from: CYBERWARE.joints,
    Fields: OptionFields,
  },
  { key: 'armour', label: 'Armour', from: CYBERWARE.subdermal, Fields: LayerFields },
  { key: 'weapon', label: 'A weapon, edited under Arms', from: CYBERWARE.blades },
  { key: 'chip', label: 'A skill chip', from: CYBERWARE.chip, Fields: ChipFields },
  { key: 'strength', label: 'A linear frame', from: CYBERWARE.frame12, Fields: FrameFields },
  { key: 'smartgunLink', label: 'A smartgun link', from: CYBERWARE.link, Fields: LinkFields },
  { key: 'group', label: 'Speedware: only one acts at a time', from: CYBERWARE.sandevistan },
];
const PLACES = LIMBS.map((id) => ({ id, label: LOCATION_NAMES[id] }));

export function ImplantEditor(props: Props): VNode {
  const { implant, set, targets } = props;
  return (
    <>
      <TextField label="Cyberware" value={implant.name} onChange={(name) => set({ name })} />
      <NumberField
        label="Humanity cost"
        value={implant.humanity}
        {...LIMITS.humanity}
        decimals
        onChange={(humanity) => set({ humanity })}
      />
      {PARTS.map(({ key, Fields }) => Fields && implant[key] && <Fields key={key} {...props} />)}
      <BoostFields boost={implant} targets={targets} set={set} />
      {!implant.timer && (
        <Switch label="Working" on={implant.active} onChange={(active) => set({ active })} />
      )}
      <details>
        <summary class="note">What kind of thing it is</summary>
        {PARTS.map(({ key, label, from }) => (
          <Switch
            key={key}
            label={label}
            on={Boolean(implant[key])}
            onChange={(on) => set({ [key]: on ? from[key] : undefined })}
          />
        ))}
      </details>
    </>
  );
}

function LimbFields({ implant: { limb }, set }: Props): VNode | undefined {
  if (!limb) return undefined;
  const change: SetRow<typeof limb> = (fields) => set({ limb: { ...limb, ...fields } });
  return (
    <>
      <Choices label="Limb" choices={PLACES} value={limb.at} onChange={(at) => change({ at })} />
      <NumberField
        label="Useless at"
        value={limb.useless}
        {...LIMITS.sdp}
        onChange={(useless) => change({ useless })}
      />
      <NumberField
        label="Destroyed at"
        value={limb.destroyed}
        {...LIMITS.sdp}
        onChange={(destroyed) => change({ destroyed })}
      />
      <NumberField
        label="Punch, in d6; a kick is twice that"
        value={limb.punch}
        {...LIMITS.punch}
        onChange={(punch) => change({ punch })}
      />
    </>
  );
}

function OptionFields({ implant: { limbOption: option }, set }: Props): VNode | undefined {
  if (!option) return undefined;
  const change: SetRow<typeof option> = (fields) => set({ limbOption: { ...option, ...fields } });
  return (
    <>
      <Choices
        label="Fitted in"
        choices={PLACES}
        value={option.at}
        titled
        onChange={(at) => change({ at })}
      />
      <NumberField
        label="Adds SDP"
        value={option.sdp}
        {...LIMITS.addedSdp}
        onChange={(sdp) => change({ sdp })}
      />
      <NumberField
        label="Raises the punch to, in d6"
        value={option.punch}
        {...LIMITS.addedPunch}
        onChange={(punch) => change({ punch })}
      />
    </>
  );
}

function LayerFields({ scene, implant, set, edit }: Props): VNode | undefined {
  const { armour, id, name } = implant;
  if (!armour) return undefined;
  const change: SetRow<typeof armour> = (fields) => {
    if (fields.implanted === false) edit(`${name}: worn`, (old) => withoutImplanting(old, id));
    else set({ armour: { ...armour, ...fields } });
  };
  return <ArmourFields layer={armour} set={change} table={scene.table} />;
}

function ChipFields({ sheet, implant: { id, name, chip }, set, edit }: Props): VNode | undefined {
  if (!chip) return undefined;
  const held = sheet.skills.map((own) => own.name);
  const keys = held.map(skillKey);
  const names = [...held, ...SUGGESTED_SKILLS.filter((usual) => !keys.includes(skillKey(usual)))];
  const pick = (index: number): void => {
    const [skill, rowId] = [names[index - 1], newId()];
    if (skill === undefined) set({ chip: { level: chip.level } });
    else edit(name, (old) => withChip(old, id, skill, rowId));
  };
  return (
    <>
      <Picker
        label="Chipped skill"
        names={['None', ...names]}
        index={sheet.skills.findIndex((own) => own.id === chip.skill?.id) + 1}
        onPick={pick}
      />
      <NumberField
        label="Chip level"
        value={chip.level}
        {...LIMITS.skill}
        onChange={(level) => set({ chip: { ...chip, level } })}
      />
    </>
  );
}

function FrameFields({ implant, set }: Props): VNode {
  return (
    <NumberField
      label="Strength"
      value={implant.strength}
      {...LIMITS.stat}
      onChange={(strength) => set({ strength })}
    />
  );
}

/** The +2 is the gun's own fitting, so it counts once however it was entered. */
function LinkFields({ sheet, edit }: Props): VNode {
  const fit = (gun: Weapon, isSmart: boolean): void => {
    const others = gun.fittings.filter((id) => id !== 'smartgun');
    const fittings: Weapon['fittings'] = isSmart ? [...others, 'smartgun'] : others;
    editOf(edit, 'weapons')(gun.name, (old) =>
      old.map((own) => (own.id === gun.id ? { ...own, fittings } : own)),
    );
  };
  const guns = sheet.weapons.filter(({ kind }) => kind === 'gun');
  return (
    <>
      {guns.map((gun) => (
        <Switch
          key={gun.id}
          label={`${gun.name} is a smartgun`}
          on={gun.fittings.includes('smartgun')}
          onChange={(on) => fit(gun, on)}
        />
      ))}
    </>
  );
}
