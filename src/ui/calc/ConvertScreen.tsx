import type { VNode } from 'preact';
import { CONVERSIONS } from '../../rules/converter';
import { useTable } from '../app/useTable';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { CalculatorView } from './CalculatorView';

export function ConvertScreen(): VNode | null {
  const [table] = useTable();
  if (!table) return null;
  return (
    <Screen title="Converter" subtitle="Tap a figure for its workings">
      {CONVERSIONS.map((calculator) => (
        <Card key={calculator.title} title={calculator.title}>
          <CalculatorView calculator={calculator} table={table} />
        </Card>
      ))}
    </Screen>
  );
}
