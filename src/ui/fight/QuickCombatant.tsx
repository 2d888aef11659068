import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openRefereed } from '../../game/scenes';
import type { Starter, Starters } from '../../rules/contracts/guide';
import { Form, type Values } from '../../rules/core/form';
import { useSnapshot } from '../app/phone';
import { ConfirmButton } from '../parts/ConfirmButton';
import { Fields } from '../parts/Fields';

interface Props {
  starters: Starters;
  onNpc: (starter: Starter) => void;
  /** For a player who has their character on paper. */
  onPlayer: (starter: Starter) => void;
}

export function QuickCombatant({ starters, onNpc, onPlayer }: Props): VNode {
  const [values, setValues] = useState<Values>({});
  const form = new Form(values);
  const name = form.text({ id: 'called', label: 'Name', example: 'Thug' });
  const usesMap = openRefereed(useSnapshot())?.fight.order.usesMap;
  const sheet = starters.quick(form, usesMap);
  return (
    <details class="card">
      <summary>Quick NPC or paper player</summary>
      <div class="stack">
        <Fields fields={form.fields} values={values} onChange={setValues} keypad />
        <div class="buttons">
          <ConfirmButton onClick={() => onPlayer({ name: name || 'Player', sheet })}>
            Add as a player
          </ConfirmButton>
          <ConfirmButton onClick={() => onNpc({ name: name || 'Thug', sheet })}>
            Add as an NPC
          </ConfirmButton>
        </div>
      </div>
    </details>
  );
}
