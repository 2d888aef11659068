import type { VNode } from 'preact';
import { useRoute } from './route';
import { TABS, type Tab } from './tab-memory';

const LABELS: Record<Tab, string> = { play: 'Play', fight: 'Fight', sheet: 'Sheet', more: 'More' };

export function Tabs({ current }: { current: Tab | undefined }): VNode {
  const { name, parts } = useRoute();
  // From someone else's Play, Sheet leads to their sheet.
  const whose = name === 'play' && parts[0] ? `/${parts[0]}` : '';
  return (
    <nav class="tabs">
      {TABS.map((tab) => (
        <a
          key={tab}
          href={`#/${tab}${tab === 'sheet' ? whose : ''}`}
          aria-current={tab === current ? 'page' : undefined}
        >
          {LABELS[tab]}
        </a>
      ))}
    </nav>
  );
}
