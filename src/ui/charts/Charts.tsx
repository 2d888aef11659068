import type { VNode } from 'preact';
import type { Chart } from '../../rules/core/chart';
import type { Table } from '../../rules/table';

export function Charts(_props: { table: Table; charts: Chart[] }): VNode | null {
  return null;
}
