import type { VNode } from 'preact';

export function JoinedBoard(_props: { id: string }): VNode | null {
  return null;
}
