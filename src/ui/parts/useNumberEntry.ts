import { useLayoutEffect, useState } from 'preact/hooks';
import { type NumberLimits, readWithin } from '../../rules/core/numbers';

export interface NumberProps extends NumberLimits {
  value: number | undefined;
  onChange: (value: number) => void;
  /** Makes it optional: called when it is left empty. */
  onClear?: (() => void) | undefined;
}

export interface NumberEntry {
  /** What has been typed, until the entry ends. */
  text: string | undefined;
  isRefused: boolean;
  /** `isAfresh` where it replaces all that was there. */
  type(text: string, isAfresh?: boolean): void;
  end(): void;
}

/**
 * Each keystroke is passed on at once, so that figures follow it. When the text turns out to be
 * refused, its first digits are taken back: 35 typed over a 10 leaves 10, not 3. `app/typing.ts`
 * keeps them out of storage meanwhile.
 */
export function useNumberEntry(props: NumberProps): NumberEntry {
  const { value, min, max, onChange, onClear } = props;
  const [entry, setEntry] = useState<{ text: string; before: number | undefined }>();
  const end = (): void => setEntry(undefined);
  // What other limits refused was never passed on, and must not come to look accepted.
  useLayoutEffect(end, [min, max]);

  const refuses = (text: string): boolean =>
    text.trim() === '' ? !onClear : readWithin(text, props) === undefined;
  const isRefused = entry !== undefined && refuses(entry.text);

  const type = (text: string, isAfresh = false): void => {
    const before = entry && !isRefused && !isAfresh ? entry.before : value;
    setEntry({ text, before });
    const next = refuses(text) ? before : readWithin(text, props);
    if (next === value) return;
    if (next === undefined) onClear?.();
    else onChange(next);
  };
  return { text: entry?.text, isRefused, type, end };
}
