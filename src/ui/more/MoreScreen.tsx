import type { VNode } from 'preact';
import { Screen } from '../parts/Screen';
import { MoreMenu } from './MoreMenu';

export function MoreScreen(): VNode {
  return (
    <Screen title="More">
      <MoreMenu />
      <p class="note">
        Firefight is free, unofficial and under the MIT licence. Cyberpunk 2020 belongs to R.
        Talsorian Games, and Fuzion to them and Hero Games; neither has made or endorsed it. Names
        and numbers are set in Chakra Petch, © 2018 The Chakra Petch Project Authors, under the{' '}
        <a href="font-licence.txt">SIL Open Font License</a>.
      </p>
    </Screen>
  );
}
