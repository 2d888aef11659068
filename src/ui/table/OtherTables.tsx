import type { VNode } from 'preact';
import { nameOf } from '../../game/character';
import { activeCharacter, byName } from '../../game/snapshot';
import type { Table } from '../../rules/contracts/table';
import { DAMAGE_RULES, familyOf } from '../../rules/registry';
import { useSnapshot } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';

/** For a player with more than one group. */
export function OtherTables({ table }: { table: Table }): VNode | null {
  const snapshot = useSnapshot();
  const character = activeCharacter(snapshot);
  if (!character) return null;
  const { id } = character;
  const others = byName(snapshot.tables.values()).filter(
    (other) => other.id !== table.id && familyOf(other) === familyOf(table),
  );
  return (
    <Card title={`Move ${nameOf(character)}`} note="to another group’s rules">
      <div class="buttons">
        {others.map((other) => (
          <Button
            key={other.id}
            note={DAMAGE_RULES[other.damage].name}
            onClick={() => run({ type: 'moveToTable', id, tableId: other.id })}
          >
            {nameOf(other)}
          </Button>
        ))}
        <Button onClick={() => run({ type: 'moveToTable', id })}>A new table</Button>
      </div>
    </Card>
  );
}
