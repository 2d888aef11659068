// What is kept outside the database: start-up need not wait for it, and it outlasts a lost connection.
import type { Command } from '../../game/commands';

export const TABS = ['play', 'fight', 'sheet', 'more'] as const;
export type Tab = (typeof TABS)[number];

const LAST_TAB = 'firefight-tab';
const SHEET_TAB = 'firefight-sheet-tab';
const UNSAVED = 'firefight-unsaved';

export function lastTab(): Tab {
  const stored = unlessRefused(() => localStorage.getItem(LAST_TAB));
  return TABS.find((tab) => tab === stored) ?? 'play';
}

export function rememberTab(tab: Tab): void {
  unlessRefused(() => localStorage.setItem(LAST_TAB, tab));
}

/** Only the latest sheet's is kept, so that another character opens at its first. */
export function lastSheetTab(id: string): string | undefined {
  const [owner, tab] = unlessRefused(() => localStorage.getItem(SHEET_TAB))?.split(' ') ?? [];
  return owner === id ? tab : undefined;
}

export function rememberSheetTab(id: string, tab: string): void {
  unlessRefused(() => localStorage.setItem(SHEET_TAB, `${id} ${tab}`));
}

/** A file can be chosen again, and would leave no room for the rest. */
export function keepOverReload(commands: Command[]): void {
  const kept = commands.filter(({ type }) => type !== 'restore' && type !== 'takeIn');
  unlessRefused(() => sessionStorage.setItem(UNSAVED, JSON.stringify(kept)));
}

export function keptOverReload(): Command[] {
  return unlessRefused(() => JSON.parse(sessionStorage.getItem(UNSAVED) ?? '[]')) ?? [];
}

/** Where the browser refuses storage, the screens say so. */
function unlessRefused<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
