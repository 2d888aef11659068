// What the app has to tell the player, whichever screen is open.
import type { LogEntry } from '../../store/database';
import type { Unreadable } from '../../store/reader';
import { Refusal } from '../../store/refusal';
import { Fact } from './fact';

export interface Problem {
  message: string;
  retry?: (() => void) | undefined;
}

export const problem = new Fact<Problem | undefined>(undefined);
export const unreadable = new Fact<Unreadable[]>([]);
/** The last roll, shown until the next gesture. */
export const result = new Fact<LogEntry | undefined>(undefined);
/** Read out by screen readers. */
export const announcement = new Fact('');

export function refuse(message: string): void {
  problem.set({ message });
}

export function reportStorage(error: unknown, doing: 'saved' | 'read', retry: () => void): void {
  if (error instanceof Refusal) refuse(error.message);
  else problem.set({ message: `That could not be ${doing}. ${causeOf(error)}`, retry });
}

export function causeOf(error: unknown): string {
  // Dexie wraps the browser's error, and names it in the text.
  const text = String(error);
  if (/ValiError/.test(text)) return 'A number or a name is past what Firefight can keep.';
  if (/quota/i.test(text)) return 'This phone’s storage is full: free some space, then retry.';
  if (/security|denied|missingapi/i.test(text)) {
    return 'The browser refuses this site storage: allow it, or leave private browsing.';
  }
  if (/closed|closing|connection|invalidstate/i.test(text))
    return 'The connection to storage was lost.';
  if (/import|module/i.test(text)) return 'These rules have not been downloaded yet: connect once.';
  return text;
}
