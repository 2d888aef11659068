import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Choice } from '../../rules/core/form';
import { Button } from './Button';

const IN_ONE_ROW = 5;
const ROW_LETTERS = 36;
const MOST_UNCUT = 8;
const SHOWN_AT_FIRST = 7;

interface Props<Id extends string> {
  label: string;
  choices: readonly (Choice & { id: Id })[];
  value: string;
  onChange: (id: Id) => void;
  /** Shows the label, where the choices do not speak for themselves. */
  titled?: boolean | undefined;
}

/** One of several. A long list starts cut short. */
export function Choices<Id extends string>({
  label,
  choices,
  value,
  onChange,
  titled,
}: Props<Id>): VNode {
  const name = useId();
  const [showsAll, setShowsAll] = useState(false);
  const isCut = !showsAll && choices.length > MOST_UNCUT;
  const shown = isCut
    ? choices.filter(({ id }, index) => index < SHOWN_AT_FIRST || id === value)
    : choices;
  const letters = choices.reduce((total, choice) => total + choice.label.length, 0);
  const fitsRow = choices.length <= IN_ONE_ROW && letters <= ROW_LETTERS;
  return (
    <fieldset>
      <legend class={titled ? 'note' : 'unseen'}>{label}</legend>
      <div class={`choices ${fitsRow ? 'one-row' : ''} ${isCut ? 'cut' : ''}`}>
        {shown.map((choice) => (
          <label key={choice.id} class="choice">
            <input
              type="radio"
              name={name}
              checked={choice.id === value}
              onChange={() => onChange(choice.id)}
            />
            {choice.label}
            {choice.note && <small> {choice.note}</small>}
          </label>
        ))}
        {isCut && (
          <Button look="quiet" onClick={() => setShowsAll(true)}>
            All {choices.length}…
          </Button>
        )}
      </div>
    </fieldset>
  );
}
