import type { VNode } from 'preact';

export function JoinedBoards(): VNode | null {
  return null;
}
