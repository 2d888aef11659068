import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NPC_KINDS, type NpcKind, THREATS } from '../../game/referee/npcs';
import type { Threat } from '../../rules/contracts/npc';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Choices';
import { ConfirmButton } from '../parts/ConfirmButton';

const CHOICES = THREATS.map(({ level, name }) => ({ id: `${level}`, label: name }));

export function NpcMaker({ onMake }: { onMake: (kind: NpcKind, threat: Threat) => void }): VNode {
  const [threat, setThreat] = useState<Threat>(1);
  return (
    <Card title="Make NPCs" note="tap a kind to add it">
      <Choices
        label="Threat"
        choices={CHOICES}
        value={`${threat}`}
        onChange={(id) => setThreat(Number(id) as Threat)}
      />
      <div class="buttons kinds">
        {NPC_KINDS.map((kind) => (
          <ConfirmButton key={kind.name} onClick={() => onMake(kind, threat)}>
            <span class="unseen">Make </span>
            {kind.name}
          </ConfirmButton>
        ))}
      </div>
    </Card>
  );
}
