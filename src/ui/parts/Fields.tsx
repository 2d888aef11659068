import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field, Toggle, Value, Values } from '../../rules/core/form';
import { Button } from './Button';
import { Choices } from './Choices';
import { NumberField } from './NumberField';
import { reveal } from './reveal';
import { TextField } from './TextField';

interface Props {
  fields: Field[];
  values: Values;
  onChange: (values: Values) => void;
  /** Numbers are tapped on our keypad, as in a fight. */
  keypad?: boolean;
}

type TogglesField = Field & { kind: 'toggles' };

/** Choices of these fields speak for themselves, and a fight has no room for more words. */
const UNTITLED = ['weapon', 'target', 'band', 'mode', 'stance', 'pace', 'from', 'wound'];

/** Draws a form: the usual fields, then a row of chips that open the rest. */
export function Fields({ fields, values, onChange, keypad }: Props): VNode {
  const [opened, setOpened] = useState<string[]>([]);
  const [showsMore, setShowsMore] = useState(false);
  const unfolded = useRef<HTMLDivElement>(null);
  const wasUnfolded = useRef(false);
  useLayoutEffect(() => {
    if (wasUnfolded.current) reveal(unfolded.current);
    wasUnfolded.current = false;
  });

  const unfold = (id: string): void => {
    wasUnfolded.current = true;
    setShowsMore(false);
    setOpened([...opened, id]);
  };
  const switchMore = (): void => {
    wasUnfolded.current = !showsMore;
    setShowsMore(!showsMore);
  };
  const set = (field: Field, value: Value | null): void => {
    setOpened([...opened.filter((id) => id !== field.id), field.id]);
    onChange(withValue(values, field, value));
  };
  const draw = (field: Field): VNode | null => (
    <FieldControl
      key={field.id}
      field={field}
      keypad={keypad}
      onChange={(value) => set(field, value)}
    />
  );
  const isOpen = (field: Field): boolean =>
    field.changed || opened.includes(field.id) || (showsMore && field.place === 'more');

  const toggles = fields.filter((field) => field.kind === 'toggles');
  const others = fields.filter((field) => field.kind !== 'toggles');
  const usual = others.filter(
    (field) => !field.place || (field.place === 'given' && isOpen(field)),
  );
  const folded = others.filter((field) => field.place === 'chip' || field.place === 'more');
  const chips = folded.filter((field) => field.place === 'chip' && !isOpen(field));
  const hasMore =
    folded.some((field) => field.place === 'more') ||
    toggles.some((field) => field.choices.some((toggle) => !toggle.common));

  const toggleChip = (field: TogglesField, toggle: Toggle): VNode => {
    const isOn = field.value.includes(toggle.id);
    const next = isOn ? field.value.filter((id) => id !== toggle.id) : [...field.value, toggle.id];
    return (
      <Button
        key={`${field.id}/${toggle.id}`}
        look="chip"
        pressed={isOn}
        onClick={() => set(field, next)}
      >
        {toggle.label}
      </Button>
    );
  };

  // While "More" is open, the rarer toggles stay under their headings, on or off.
  const atHand = toggles.flatMap((field) =>
    field.choices
      .filter(({ id, common }) => common || (!showsMore && field.value.includes(id)))
      .map((toggle) => toggleChip(field, toggle)),
  );
  const groups = showsMore ? toggles.flatMap(groupsOf) : [];

  return (
    <>
      {usual.map(draw)}
      {(toggles.length > 0 || chips.length > 0 || hasMore) && (
        <div class="chips">
          {atHand}
          {chips.map((field) => (
            <Button key={field.id} look="chip" expanded={false} onClick={() => unfold(field.id)}>
              {field.label}
            </Button>
          ))}
          {hasMore && (
            <Button look="chip" expanded={showsMore} onClick={switchMore}>
              {showsMore ? 'Fewer' : 'More…'}
            </Button>
          )}
        </div>
      )}
      {(folded.some(isOpen) || groups.length > 0) && (
        <div class="stack unfolded" ref={unfolded}>
          {groups.map(({ field, heading, choices }) => (
            <fieldset key={`${field.id}/${heading}`}>
              <legend class="note">{heading}</legend>
              <div class="chips">{choices.map((toggle) => toggleChip(field, toggle))}</div>
            </fieldset>
          ))}
          {folded.filter(isOpen).map(draw)}
        </div>
      )}
    </>
  );
}

function groupsOf(
  field: TogglesField,
): { field: TogglesField; heading: string; choices: Toggle[] }[] {
  const rare = field.choices.filter(({ common }) => !common);
  const headingOf = (toggle: Toggle): string => toggle.heading ?? field.label;
  return [...new Set(rare.map(headingOf))].map((heading) => ({
    field,
    heading,
    choices: rare.filter((toggle) => headingOf(toggle) === heading),
  }));
}

function withValue(values: Values, field: Field, value: Value | null): Values {
  const next = { ...values, [field.id]: value };
  if (field.kind !== 'choice') return next;
  for (const id of field.clears ?? []) {
    // What decided a fixed choice has to be emptied, or its default would decide it again.
    if (field.fixed) next[id] = null;
    else delete next[id];
  }
  return next;
}

function FieldControl({
  field,
  keypad,
  onChange,
}: {
  field: Field;
  keypad: boolean | undefined;
  onChange: (value: Value | null) => void;
}): VNode | null {
  switch (field.kind) {
    case 'choice':
      return <Choices {...field} titled={!UNTITLED.includes(field.id)} onChange={onChange} />;
    case 'number':
      return (
        <NumberField
          {...field}
          keypad={keypad}
          onChange={onChange}
          onClear={field.optional ? () => onChange(null) : undefined}
        />
      );
    case 'text':
      return (
        <>
          <TextField
            label={field.label}
            value={field.value}
            example={field.example}
            onChange={onChange}
          />
          {field.suggestions && (
            <div class="chips">
              {field.suggestions.map((text) => (
                <Button
                  key={text}
                  look="chip"
                  pressed={text === field.value}
                  onClick={() => onChange(text)}
                >
                  {text}
                </Button>
              ))}
            </div>
          )}
        </>
      );
    case 'toggles':
      return null;
  }
}
