import type { VNode } from 'preact';
import { TABS, type Tab } from './tab-memory';

const LABELS: Record<Tab, string> = { play: 'Play', fight: 'Fight', sheet: 'Sheet', more: 'More' };

export function Tabs({ current }: { current: Tab | undefined }): VNode {
  return (
    <nav class="tabs">
      {TABS.map((tab) => (
        <a key={tab} href={`#/${tab}`} aria-current={tab === current ? 'page' : undefined}>
          {LABELS[tab]}
        </a>
      ))}
    </nav>
  );
}
