import type { VNode } from 'preact';
import type { ScreenProps } from '../app/route';
import { Screen } from '../parts/Screen';

export function BackupScreen(_props: ScreenProps): VNode {
  return <Screen title="Back up" />;
}
