import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TextField } from '../parts/TextField';

interface Props<Named> {
  label: string;
  value: string;
  suggestions?: string[];
  example?: string;
  fault?: string | undefined;
  /** What the name belongs to. */
  of: Named;
  /** `before` is `of` as the typing began. */
  onChange: (name: string, before: Named) => void;
}

/** A name that is matched to ids as it is typed, where half a name must decide nothing. */
export function NameField<Named>({ of, onChange, ...field }: Props<Named>): VNode {
  const before = useRef<Named | undefined>(undefined);
  const rename = (name: string): void => {
    before.current ??= of;
    onChange(name, before.current);
  };
  const finish = (): void => {
    before.current = undefined;
  };
  return <TextField {...field} onChange={rename} onLeave={finish} />;
}
