import type { VNode } from 'preact';
import { figure } from '../../../rules/core/shapes';
import {
  FLOW_NAMES,
  flowRating,
  PERK_COSTS,
  perkCost,
  power,
  sanity,
} from '../../../rules/fuzion/channelling/power';
import {
  type Channelling,
  FLOWS,
  type FuzionSheet,
  LIMITS,
} from '../../../rules/fuzion/sheet/sheet';
import { Card } from '../../parts/Card';
import { Choices } from '../../parts/Choices';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { NumberGrid } from '../NumberGrid';
import { editOf, type SheetFormProps } from '../sheet-form';
import { Augmentation, Traits } from './Perks';

const GENDERS = [
  { id: 'female', label: 'Female', note: '+1 Air, Water' },
  { id: 'male', label: 'Male', note: '+1 Earth, Fire' },
] as const;

const TYPED = [
  { key: 'sanityLost', label: 'Sanity lost', ...LIMITS.points },
  { key: 'magicalDefence', label: 'Magical Defence', ...LIMITS.kd },
  { key: 'taveren', label: 'Ta’veren modifier', ...LIMITS.taveren, decimals: true },
  { key: 'memory', label: 'To recollect (Eidetic Memory, Absent Minded)', ...LIMITS.modifier },
  { key: 'invention', label: 'To improvise (Inventive Genius)', ...LIMITS.modifier },
] as const;

export function ChannellingCard({ sheet, edit: editSheet }: SheetFormProps<FuzionSheet>): VNode {
  const { channelling } = sheet;
  const edit = editOf(editSheet, 'channelling');
  const set = (field: string, change: Partial<Channelling>): void =>
    edit(field, (old) => ({ ...old, ...change }));
  return (
    <Card title="Channelling">
      <Switch
        label="This character channels"
        on={channelling.on}
        onChange={(on) => set('channelling', { on })}
      />
      {channelling.on && (
        <>
          <Figures
            figures={[figure(power(sheet)), figure(sanity(sheet)), figure(perkCost(channelling))]}
          />
          <Choices
            label="Channeller"
            choices={GENDERS}
            value={channelling.gender}
            onChange={(gender) => set('the favoured flows', { gender })}
          />
          <Figures figures={FLOWS.map((flow) => figure(flowRating(sheet, flow)))} />
          <p class="note">Flow Affinity is {PERK_COSTS.affinity} points a level.</p>
          <NumberGrid
            names={FLOWS}
            values={channelling.affinity}
            limits={LIMITS.level}
            labelOf={(flow) => `${FLOW_NAMES[flow]} affinity`}
            edit={editOf(edit, 'affinity')}
          />
          <Augmentation dice={channelling.augmentation} edit={editOf(edit, 'augmentation')} />
          {TYPED.map(({ key, ...field }) => (
            <NumberField
              key={key}
              {...field}
              value={channelling[key]}
              onChange={(value) => set(field.label, { [key]: value })}
            />
          ))}
          <Traits traits={channelling.traits} edit={editOf(edit, 'traits')} />
        </>
      )}
    </Card>
  );
}
