import type { ComponentChildren, VNode } from 'preact';

interface Props {
  title: string;
  note?: ComponentChildren;
  children?: ComponentChildren;
}

export function Card({ title, note, children }: Props): VNode {
  return (
    <section class="card">
      <div class="card-title">
        <h2>{title}</h2>
        {note && <span class="note">{note}</span>}
      </div>
      {children}
    </section>
  );
}
