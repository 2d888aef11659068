import type { VNode } from 'preact';
import { DeviceScreen } from '../device/DeviceScreen';
import { Screen } from '../parts/Screen';

export function PhoneScreen(): VNode {
  return (
    <Screen title="This phone">
      <DeviceScreen />
    </Screen>
  );
}
