import type { VNode } from 'preact';
import type { ScreenProps } from '../app/route';
import { Screen } from '../parts/Screen';

export function PrintScreen(_props: ScreenProps): VNode {
  return <Screen title="Print" />;
}
