import type { VNode } from 'preact';
import type { DamageRulesId } from '../../rules/contracts/table';
import { DAMAGE_RULES, DAMAGE_RULES_IDS, FAMILIES } from '../../rules/registry';
import { Choices } from './Choices';

const CHOICES = DAMAGE_RULES_IDS.map((id) => ({
  id,
  label: DAMAGE_RULES[id].name,
  note: FAMILIES[DAMAGE_RULES[id].family].name,
}));

interface Props {
  value: DamageRulesId;
  onChange: (id: DamageRulesId) => void;
}

export function RulesChoice({ value, onChange }: Props): VNode {
  return <Choices label="Rules" choices={CHOICES} value={value} onChange={onChange} titled />;
}

/** Folded away, for screens where the table's own rules are nearly always the ones wanted. */
export function OtherRules(props: Props): VNode {
  return (
    <details class="card">
      <summary>Other rules</summary>
      <RulesChoice {...props} />
    </details>
  );
}
