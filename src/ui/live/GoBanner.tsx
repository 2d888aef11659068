import type { ComponentChildren, VNode } from 'preact';

export const LAST_HEARD = 'was acting when last heard';

interface Props {
  tone: 'go' | 'other' | 'harm';
  /** What this player has to do. Without one, it says who acts, or what the table waits for. */
  title?: string | undefined;
  /** Of those who act now. */
  names: string;
  heading: string;
  note: string;
  /** The fight may have moved on since this phone heard of it. */
  isStale?: boolean;
  children?: ComponentChildren;
}

export function GoBanner({ tone, title, names, heading, note, isStale, children }: Props): VNode {
  const acts = isStale ? LAST_HEARD : 'acts now';
  const words = title ?? (names ? undefined : lullWords(heading));
  return (
    <section class={`banner turn ${words && !title ? '' : tone}`} aria-label="Whose go">
      <div>
        <h2>{words ?? <ActingNow names={names} />}</h2>
        {words && <ActingNow names={names} isUnseen />}
        <p class="note">{words ? note : `${acts} · ${note}`}</p>
      </div>
      {children}
    </section>
  );
}

export function lullWords(heading: string): string {
  return heading ? heading.replace(/^./, (first) => first.toUpperCase()) : 'The turn is over';
}

export function ActingNow({ names, isUnseen }: { names: string; isUnseen?: boolean }): VNode {
  return (
    <output aria-label="Acting now" class={isUnseen ? 'unseen' : undefined}>
      {names || 'Nobody'}
    </output>
  );
}
