import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface PickerProps {
  label: string;
  names: string[];
  index: number;
  /** The label is beside it, not above. */
  inline?: boolean;
  onPick(index: number): void;
}

/** One of many, in a single line. */
export function Picker({ label, names, index, inline, onPick }: PickerProps): VNode {
  const id = useId();
  return (
    <div class={inline ? 'text inline' : 'text'}>
      <label for={id}>{label}</label>
      <select id={id} value={index} onChange={(event) => onPick(event.currentTarget.selectedIndex)}>
        {names.map((name, place) => (
          <option key={place} value={place}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
