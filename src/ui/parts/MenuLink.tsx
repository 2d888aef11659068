import type { VNode } from 'preact';
import { useRoute } from '../app/route';

/** One row of a `ul.list`. */
export function MenuLink({
  path,
  title,
  note,
}: {
  path: string;
  title: string;
  note: string;
}): VNode {
  const isOpen = useRoute().name === path;
  return (
    <li>
      <a class="item" href={`#/${path}`} aria-current={isOpen ? 'page' : undefined}>
        <b>{title}</b> <span class="note">{note}</span>
      </a>
    </li>
  );
}
