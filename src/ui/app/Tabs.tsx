import type { VNode } from 'preact';
import { TABS, type Tab } from './tab-memory';

const LOOKS: Record<Tab, { label: string; icon: string }> = {
  play: {
    label: 'Play',
    icon: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6',
  },
  fight: { label: 'Fight', icon: 'M4 6h16M4 12h11M4 18h6' },
  sheet: { label: 'Sheet', icon: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-4 4-6 8-6s7 2 8 6' },
  more: { label: 'More', icon: 'M4.5 12h1M11.5 12h1M18.5 12h1' },
};

export function Tabs({ current }: { current: Tab | undefined }): VNode {
  return (
    <nav class="tabs">
      {TABS.map((tab) => (
        <a key={tab} href={`#/${tab}`} aria-current={tab === current ? 'page' : undefined}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={LOOKS[tab].icon} />
          </svg>
          {LOOKS[tab].label}
        </a>
      ))}
    </nav>
  );
}
