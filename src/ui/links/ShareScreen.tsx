import type { VNode } from 'preact';
import type { ScreenProps } from '../app/route';
import { Screen } from '../parts/Screen';

export function ShareScreen(_props: ScreenProps): VNode {
  return <Screen title="Share" />;
}
