import type { VNode } from 'preact';
import type { Board } from '../../game/sharing/board';
import { headlineOf, incomingTitle, nameOn } from '../../game/sharing/words';
import { listed } from '../../rules/core/shapes';
import { useFitted } from './useFitted';

/** The hits that wait for a player, and then how the last attacks came out, newest first. */
export function Happenings({ board, most }: { board: Board; most: number }): VNode {
  const waiting = board.incoming
    .filter(({ shot }) => shot)
    .map((incoming) => {
      const target = nameOn(board, incoming.targetId);
      return {
        title: incomingTitle(incoming, nameOn(board, incoming.byId), target),
        detail: listed(incoming.words, `waiting for ${target}`),
        look: 'waiting',
      };
    });
  const past = board.news.map((news) => headlineOf(board, news)).reverse();
  // However many wait, the last result keeps its place.
  const shown = [...waiting.slice(0, most - 1), ...past].slice(0, most);
  return (
    <div class="screen-news" ref={useFitted()}>
      <ul aria-label="What happened" aria-live="polite">
        {shown.map(({ title, detail, look }, index) => (
          <li key={index} class={look}>
            <b>{title}</b> <span>{detail}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
