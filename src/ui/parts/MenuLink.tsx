import type { VNode } from 'preact';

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
  return (
    <li>
      <a class="item" href={`#/${path}`}>
        <b>{title}</b> <span class="note">{note}</span>
      </a>
    </li>
  );
}
