// Kept outside the database, so that start-up need not wait for it. Where the browser refuses
// storage, the screens say so.
export const TABS = ['play', 'fight', 'sheet', 'more'] as const;
export type Tab = (typeof TABS)[number];

const KEY = 'firefight-tab';

export function lastTab(): Tab {
  try {
    return TABS.find((tab) => tab === localStorage.getItem(KEY)) ?? 'play';
  } catch {
    return 'play';
  }
}

export function rememberTab(tab: Tab): void {
  try {
    localStorage.setItem(KEY, tab);
  } catch {
    // The app then starts on Play.
  }
}
