// What the app has to tell the player, whichever screen is open.

import type { LogEntry } from '../../game/log';
import type { Impact } from '../../rules/common/impact';
import type { WriteFailure } from '../../store/outbox';
import { Signal } from './signal';

export interface Problem {
  message: string;
  retry?: (() => void) | undefined;
}

export const problem = new Signal<Problem | undefined>(undefined);
/** Why commands are waiting to be stored. */
export const unsaved = new Signal<WriteFailure | undefined>(undefined);
/** The last roll, shown until the next command. */
export const result = new Signal<(LogEntry & Partial<Impact>) | undefined>(undefined);
/** Read out by screen readers. */
export const announcement = new Signal('');

export function refuse(message: string): void {
  problem.set({ message });
}

export function reportUnread(error: unknown, retry: () => void): void {
  problem.set({ message: `That could not be read. ${causeOf(error)}`, retry });
}

export function causeOf(error: unknown): string {
  // Dexie wraps the browser's error, and names it in the text.
  const text = String(error);
  if (/quota/i.test(text)) return 'This phone’s storage is full: free some space, then retry.';
  if (/security|denied|missingapi/i.test(text)) {
    return 'The browser refuses this site storage: allow it, or leave private browsing.';
  }
  if (/closed|closing|connection|invalidstate/i.test(text)) {
    return 'The connection to storage was lost.';
  }
  if (/import|module/i.test(text)) return 'This part has not been downloaded yet: connect once.';
  return text;
}
