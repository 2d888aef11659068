import type { VNode } from 'preact';
import { atRest } from '../../../rules/common/effects';
import { skillNamed } from '../../../rules/common/matching';
import type { DamageRulesId, Table } from '../../../rules/contracts/table';
import { readDamage } from '../../../rules/core/damage-notation';
import { figure } from '../../../rules/core/shapes';
import { BLASTS } from '../../../rules/cyberpunk/attack/blast-kinds';
import { FITTINGS } from '../../../rules/cyberpunk/attack/fittings';
import { loadNotes, weaponPf } from '../../../rules/cyberpunk/damage/third/penetration';
import type { CyberpunkFighter } from '../../../rules/cyberpunk/scene';
import { loadAs, weaponRenamed } from '../../../rules/cyberpunk/sheet/gear-names';
import { loadRetyped, unusedNote } from '../../../rules/cyberpunk/sheet/load-names';
import {
  type CyberpunkSheet,
  FITTING_IDS,
  LIMITS,
  RELIABILITY,
  RELIABILITY_IDS,
  type SkillId,
  type Weapon,
} from '../../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK } from '../../../rules/cyberpunk/sheet/skill-list';
import { nameOfSkill } from '../../../rules/cyberpunk/sheet/skills';
import { isUsedUp, rangeOf } from '../../../rules/cyberpunk/sheet/weapons';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { NameField } from '../NameField';
import type { SetRow } from '../RowList';
import { LoadField, SlugField, SpareFields } from './LoadFields';
import { SUGGESTED_SKILLS } from './SkillList';

const KINDS = [
  { id: 'gun', label: 'Gun' },
  { id: 'melee', label: 'Melee' },
  { id: 'thrown', label: 'Thrown' },
] as const;
const RELIABILITIES = RELIABILITY_IDS.map((id) => ({ id, label: RELIABILITY[id].label }));
const USUAL_SKILLS: Record<Weapon['kind'], SkillId> = {
  gun: 'handgun',
  melee: 'melee',
  thrown: 'athletics',
};

interface Props {
  weapon: Weapon;
  set: SetRow<Weapon>;
  sheet: CyberpunkSheet;
  table: Table;
  actor: CyberpunkFighter;
}

/** The fields that only some damage rules use. */
const OWN_FIELDS: Partial<Record<DamageRulesId, (props: Props) => VNode>> = { fnff3: PfFields };

export function WeaponEditor(props: Props): VNode {
  const { weapon, set, sheet, table } = props;
  const reading = readDamage(weapon.damage);
  const needsDamage = !reading.ok && weapon.damage !== '' && weapon.pf === null;
  const damageNote = unusedNote(weapon.damage);
  const skills = [...new Set([...sheet.skills.map(({ name }) => name), ...SUGGESTED_SKILLS])];
  const OwnFields = OWN_FIELDS[table.damage];
  const setKind = (kind: Weapon['kind']): void => {
    const skill = weapon.skill === USUAL_SKILLS[weapon.kind] ? USUAL_SKILLS[kind] : weapon.skill;
    set({ kind, skill, load: loadAs(kind, weapon) });
  };
  return (
    <>
      <NameField
        label="Weapon"
        value={weapon.name}
        of={weapon}
        onChange={(name, before) => set(weaponRenamed(before, name))}
      />
      <Choices label="Kind" choices={KINDS} value={weapon.kind} onChange={setKind} />
      <TextField
        label="Skill used"
        value={nameOfSkill(weapon.skill, sheet)}
        suggestions={skills}
        onChange={(name) => set({ skill: skillNamed(SKILL_BOOK, sheet.skills, name) })}
      />
      <NameField
        label="Damage"
        value={weapon.damage}
        of={weapon}
        example="2d6+1"
        fault={needsDamage ? reading.reason : undefined}
        onChange={(damage, before) => set({ damage, load: loadRetyped(before, damage) })}
      />
      {damageNote && <p class="note">{damageNote}</p>}
      <LoadField {...props} />
      {OwnFields && <OwnFields {...props} />}
      <NumberField
        label="Accuracy"
        value={weapon.accuracy}
        {...LIMITS.modifier}
        onChange={(accuracy) => set({ accuracy })}
      />
      {weapon.kind !== 'melee' && (
        <NumberField
          label="Range in metres"
          value={weapon.range ?? undefined}
          standsFor={rangeOf(atRest(sheet), weapon) ?? undefined}
          {...LIMITS.range}
          onChange={(range) => set({ range })}
          onClear={() => set({ range: null })}
        />
      )}
      {weapon.kind === 'thrown' && weapon.range === null && (
        <Switch
          label="Thrown as far as a grenade"
          on={weapon.grenade === true}
          onChange={(grenade) => set({ grenade })}
        />
      )}
      {isUsedUp(weapon) && (
        <NumberField
          label="How many"
          value={weapon.magazine || 1}
          min={1}
          max={LIMITS.rounds.max}
          onChange={(magazine) => set({ magazine })}
        />
      )}
      {weapon.kind === 'gun' && <GunFields {...props} />}
      {weapon.kind !== 'melee' && <BlastFields {...props} />}
    </>
  );
}

function PfFields({ weapon, set, sheet, table }: Props): VNode {
  const reading = weaponPf(weapon, table, atRest(sheet));
  return (
    <>
      {reading.ok && <Figures figures={[figure(reading.pf, 'PF')]} />}
      {loadNotes(weapon, table).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <NumberField
        label="PF set by hand"
        value={weapon.pf ?? undefined}
        standsFor={reading.ok ? reading.pf.value : undefined}
        {...LIMITS.pf}
        onChange={(pf) => set({ pf })}
        onClear={() => set({ pf: null })}
      />
    </>
  );
}

function BlastFields({ weapon, set }: Props): VNode {
  const { blasts = [] } = weapon;
  const names = BLASTS.filter(({ id }) => blasts.includes(id)).map(({ label }) => label);
  return (
    <details>
      <summary class="note">Explodes as: {names.join(', ') || 'nothing'}</summary>
      <div class="chips">
        {BLASTS.map(({ id, label }) => {
          const isOn = blasts.includes(id);
          const next = isOn ? blasts.filter((other) => other !== id) : [...blasts, id];
          return (
            <Button key={id} look="chip" pressed={isOn} onClick={() => set({ blasts: next })}>
              {label}
            </Button>
          );
        })}
      </div>
    </details>
  );
}

function GunFields(props: Props): VNode {
  const { weapon, set } = props;
  const { fittings } = weapon;
  return (
    <>
      <NumberField
        label="Rate of fire"
        value={weapon.rateOfFire}
        {...LIMITS.rounds}
        onChange={(rateOfFire) => set({ rateOfFire })}
      />
      <NumberField
        label="Magazine (0: not counted)"
        value={weapon.magazine}
        {...LIMITS.rounds}
        onChange={(magazine) => set({ magazine })}
      />
      {weapon.magazine > 0 && <SpareFields {...props} />}
      <SlugField {...props} />
      <Choices
        label="Reliability"
        choices={RELIABILITIES}
        value={weapon.reliability ?? 'standard'}
        titled
        onChange={(reliability) => set({ reliability })}
      />
      <fieldset>
        <legend class="note">Sights and links</legend>
        <div class="chips">
          {FITTING_IDS.map((id) => {
            const isFitted = fittings.includes(id);
            const next = isFitted ? fittings.filter((other) => other !== id) : [...fittings, id];
            return (
              <Button
                key={id}
                look="chip"
                pressed={isFitted}
                onClick={() => set({ fittings: next })}
              >
                {FITTINGS[id].name}
              </Button>
            );
          })}
        </div>
      </fieldset>
    </>
  );
}
