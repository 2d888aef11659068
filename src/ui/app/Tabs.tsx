import type { VNode } from 'preact';
import { useSnapshot } from './phone';
import { useRoute } from './route';
import { TABS, type Tab } from './tab-memory';

const LABELS: Record<Tab, string> = { play: 'Play', fight: 'Fight', sheet: 'Sheet', more: 'More' };

export function Tabs({ current }: { current: Tab | undefined }): VNode {
  const { name, parts } = useRoute();
  const named = useSnapshot().characters.get(parts[0] ?? '');
  // From someone else's Play, Sheet leads to their sheet, and an NPC's leads back.
  const staysWithThem = (tab: Tab): boolean =>
    name === 'sheet' ? tab === 'play' && named?.kind === 'npc' : name === 'play' && tab === 'sheet';
  return (
    <nav class="tabs">
      {TABS.map((tab) => (
        <a
          key={tab}
          href={named && staysWithThem(tab) ? `#/${tab}/${named.id}` : `#/${tab}`}
          aria-current={tab === current ? 'page' : undefined}
        >
          {LABELS[tab]}
        </a>
      ))}
    </nav>
  );
}
