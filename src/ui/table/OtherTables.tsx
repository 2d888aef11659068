import type { VNode } from 'preact';
import { nameOf } from '../../encounter/character';
import { DAMAGE_RULES, familyOf } from '../../rules/catalogue';
import type { Table } from '../../rules/table';
import { moveToTable } from '../../store/characters';
import { activeCharacter } from '../../store/scenes';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';

/** For a player with more than one group. */
export function OtherTables({ table }: { table: Table }): VNode | null {
  const view = useLive(async (reader) => ({
    character: await activeCharacter(reader),
    tables: await reader.all('tables'),
  }));
  if (!view?.character) return null;
  const { id } = view.character;
  const others = view.tables.filter(
    (other) => other.id !== table.id && familyOf(other) === familyOf(table),
  );
  return (
    <Card title={`Move ${nameOf(view.character)}`} note="to another group’s rules">
      <div class="buttons">
        {others.map((other) => (
          <Button
            key={other.id}
            note={DAMAGE_RULES[other.damage].name}
            onClick={() => run(moveToTable(id, other.id))}
          >
            {nameOf(other)}
          </Button>
        ))}
        <Button onClick={() => run(moveToTable(id, undefined))}>A new table</Button>
      </div>
    </Card>
  );
}
