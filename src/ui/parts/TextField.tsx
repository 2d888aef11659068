import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME, MAX_NOTES } from '../../rules/core/stored';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onLeave?: () => void;
  example?: string | undefined;
  suggestions?: string[];
  multiline?: boolean;
  /** What is wrong with the value as it stands. */
  fault?: string | undefined;
}

export function TextField({
  label,
  value,
  onChange,
  example,
  suggestions,
  multiline,
  ...props
}: Props): VNode {
  const id = useId();
  // What is typed may be stored in other words, or be too long to store.
  const [typed, setTyped] = useState<string>();
  const isOwnChange = useRef(false);
  // A change from elsewhere, such as another tab, must not be typed over unseen.
  useLayoutEffect(() => {
    if (!isOwnChange.current) setTyped(undefined);
  }, [value]);
  useLayoutEffect(() => {
    isOwnChange.current = false;
  });
  const limit = multiline ? MAX_NOTES : MAX_NAME;
  const isTooLong = (typed?.length ?? 0) > limit;
  const fault = isTooLong
    ? `${label} holds ${limit} characters at most. Shorten it to save it.`
    : props.fault;
  const shared = {
    id,
    value: typed ?? value,
    placeholder: example,
    dir: 'auto' as const,
    'aria-invalid': fault !== undefined,
    onBlur() {
      if (!isTooLong) setTyped(undefined);
      props.onLeave?.();
    },
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      isOwnChange.current = true;
      setTyped(currentTarget.value);
      if (currentTarget.value.length <= limit) onChange(currentTarget.value);
    },
  };
  return (
    <div class="text">
      <label for={id}>{label}</label>
      {multiline ? (
        <textarea rows={4} {...shared} />
      ) : (
        <input autocomplete="off" list={`${id}-list`} {...shared} />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
