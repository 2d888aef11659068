import type { VNode } from 'preact';
import type { Board } from '../../game/sharing/board';
import { headlineOf } from '../../game/sharing/words';

/** How the last attack came out, for each of its targets. */
export function LatestNews({ board }: { board: Board }): VNode {
  const last = board.news.at(-1);
  const since = board.news.findLastIndex(({ byId }) => byId !== last?.byId) + 1;
  const latest = new Map(board.news.slice(since).map((news) => [news.targetId, news]));
  return (
    <ul class="news" aria-label="What happened" aria-live="polite">
      {[...latest.values()].map((news) => {
        const { title, detail, look } = headlineOf(board, news);
        return (
          <li key={news.targetId} class={look}>
            <b>{title}</b> <span class="note">{detail}</span>
          </li>
        );
      })}
    </ul>
  );
}
