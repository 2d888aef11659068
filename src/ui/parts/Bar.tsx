import type { VNode } from 'preact';
import { clamp } from '../../rules/core/numbers';

export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="bar">
      <span style={{ width: `${clamp(share, 0, 1) * 100}%` }} />
    </span>
  );
}
