import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_NAME } from '../../rules/core/stored';

interface Props {
  label: string;
  example: string;
  value: string;
  onChange: (value: string) => void;
}

/** A line of a form. Unlike a `TextField`, it stores nothing until the form is sent. */
export function EntryField({ label, example, value, onChange }: Props): VNode {
  const id = useId();
  return (
    <div class="text">
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        maxLength={MAX_NAME}
        placeholder={example}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}
