import type { VNode } from 'preact';
import { activeTable } from '../../game/snapshot';
import type { Table } from '../../rules/contracts/table';
import { chosen, type Option } from '../../rules/core/option';
import {
  DAMAGE_RULES,
  DAMAGE_RULES_IDS,
  familyOf,
  type Pairing,
  type Rules,
  rulesOf,
  TURN_ORDERS,
} from '../../rules/registry';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { go, type ScreenProps } from '../app/route';
import { run } from '../app/run';
import { useEdits } from '../app/useEdits';
import { Missing } from '../characters/Missing';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Choices';
import { Screen } from '../parts/Screen';
import { TextField } from '../parts/TextField';
import { UndoButtons } from '../parts/UndoButtons';
import { OtherTables } from './OtherTables';

const Charts = lazy(async () => (await import('../charts/Charts')).Charts);

/** `#/table` is the active character's table; `#/table/<id>` is an encounter's. */
export function TableScreen({ route }: ScreenProps): VNode {
  const [id] = route.parts;
  const snapshot = useSnapshot();
  const table = id ? snapshot.tables.get(id) : activeTable(snapshot);
  if (!table) return <Missing route={route} />;
  const rules = rulesOf(snapshot.rules, table);
  return (
    <Screen
      title="Table rules"
      subtitle="For everyone at this table"
      corner={<UndoButtons of={table.id} />}
    >
      <TableForm stored={table} rules={rules} />
      {rules.damage.charts.length > 0 && <Charts table={table} charts={rules.damage.charts} />}
      <Button onClick={() => go(`share/table/${table.id}`)}>Send these rules as a link</Button>
      {!id && <OtherTables table={table} />}
    </Screen>
  );
}

function TableForm({ rules, ...props }: { stored: Table; rules: Rules }): VNode {
  const [table, edit] = useEdits(props.stored, { kind: 'tables' });
  const switchTo = (change: Partial<Pairing>): void => {
    const { id, damage, order } = table;
    run({ type: 'switchRules', id, damage, order, ...change });
  };
  const damageChoices = DAMAGE_RULES_IDS.filter(
    (id) => DAMAGE_RULES[id].family === familyOf(table),
  ).map((id) => ({ id, label: DAMAGE_RULES[id].name }));
  const orderChoices = DAMAGE_RULES[table.damage].orders.map((id) => ({
    id,
    label: TURN_ORDERS[id].name,
  }));
  const setOption = (option: Option, choice: string): void =>
    edit(`Changed ${option.label}`, (stored) => ({
      ...stored,
      options: { ...stored.options, [option.id]: choice },
    }));
  const options = new Set([...rules.damage.options, ...rules.order.options]);
  return (
    <>
      <div class="card">
        <TextField
          label="Table"
          value={table.name}
          onChange={(name) => edit('Renamed the table', (stored) => ({ ...stored, name }))}
        />
        <Choices
          label="Damage rules"
          choices={damageChoices}
          value={table.damage}
          titled
          onChange={(damage) => switchTo({ damage })}
        />
        <p class="note">Each keeps its own wounds, so switching converts none and loses none.</p>
        <Choices
          label="Turn order"
          choices={orderChoices}
          value={table.order}
          titled
          onChange={(order) => switchTo({ order })}
        />
      </div>
      {[...options].map((option) => (
        <Card key={option.id} title={option.label}>
          <p class="note">{option.effect}</p>
          <Choices
            label={option.label}
            choices={option.choices}
            value={chosen(table, option)}
            onChange={(choice) => setOption(option, choice)}
          />
        </Card>
      ))}
    </>
  );
}
