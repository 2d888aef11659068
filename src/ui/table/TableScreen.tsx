import type { VNode } from 'preact';
import {
  DAMAGE_RULES,
  familyOf,
  type Rules,
  TURN_ORDERS,
  withDamageRules,
} from '../../rules/catalogue';
import { chosen, type Option } from '../../rules/core/option';
import { DAMAGE_RULES_IDS, type Table } from '../../rules/table';
import { rulesOf } from '../../store/loaded-rules';
import { activeTable } from '../../store/scenes';
import { editTable } from '../../store/tables';
import { lazy } from '../app/lazy';
import { go, type ScreenProps } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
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
export function TableScreen({ route }: ScreenProps): VNode | null {
  const [id] = route.parts;
  const view = useLive(async (reader) => {
    const table = id ? await reader.get('tables', id) : await activeTable(reader);
    return { table, rules: table && rulesOf(table) };
  });
  if (!view) return null;
  const { table, rules } = view;
  if (!table || !rules) return <Missing route={route} />;
  return (
    <Screen title="Table rules" subtitle="For everyone at this table" corner={<UndoButtons />}>
      <TableForm table={table} rules={rules} />
      {rules.damage.charts.length > 0 && <Charts table={table} charts={rules.damage.charts} />}
      <Button onClick={() => go(`share/table/${table.id}`)}>Send these rules as a link</Button>
      {!id && <OtherTables table={table} />}
    </Screen>
  );
}

function TableForm({ table, rules }: { table: Table; rules: Rules }): VNode {
  const edit = (name: string, change: (stored: Table) => Table): void => {
    run(editTable(table, name, change));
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
          onChange={(id) =>
            edit('Changed the damage rules', (stored) => withDamageRules(stored, id))
          }
        />
        <p class="note">Each keeps its own wounds, so switching converts none and loses none.</p>
        <Choices
          label="Turn order"
          choices={orderChoices}
          value={table.order}
          titled
          onChange={(order) => edit('Changed the turn order', (stored) => ({ ...stored, order }))}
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
