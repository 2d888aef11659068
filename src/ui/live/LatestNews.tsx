import type { VNode } from 'preact';
import type { Refereed } from '../../game/scenes';
import type { News } from '../../game/sharing/board';
import { type Cast, headlineOf } from '../../game/sharing/words';
import './live.css';

type Story = Cast & { news: News[] };

/** The referee's own encounter, told as a board tells it. */
export function storyOf({ encounter, fight }: Refereed): Story {
  return { players: fight.fighters, npcs: [], news: encounter.news ?? [] };
}

/** How the last attack came out, for each of its targets. */
export function LatestNews({ board }: { board: Story }): VNode {
  const last = board.news.at(-1);
  const since = board.news.findLastIndex(({ byId }) => byId !== last?.byId) + 1;
  const latest = new Map(board.news.slice(since).map((news) => [news.targetId, news]));
  return <NewsList {...board} news={[...latest.values()]} />;
}

export function NewsList({ news, ...cast }: Story): VNode {
  return (
    <ul class="news" aria-label="What happened" aria-live="polite">
      {news.map((item, index) => {
        const { title, detail, look } = headlineOf(cast, item);
        return (
          <li key={index} class={look}>
            <b>{title}</b> <span class="note">{detail}</span>
          </li>
        );
      })}
    </ul>
  );
}
