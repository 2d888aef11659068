import type { RefObject, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, numeral } from '../../rules/core/numbers';
import { Button, SignButton } from './Button';
import { Keypad } from './Keypad';
import { useRefusing } from './refused-numbers';
import { reveal } from './reveal';
import { type NumberProps, useNumberEntry } from './useNumberEntry';

interface Props extends NumberProps {
  label: string;
  /** The number that applies while the field is empty, and that a step starts from. */
  standsFor?: number | undefined;
  /** Opens our keypad in place of the phone's keyboard. */
  keypad?: boolean | undefined;
  /** The label goes above, to fit a grid. */
  stacked?: boolean;
  /** A number over its label, with no steppers, as a stat is written on paper. */
  tile?: boolean;
  /** The label is only read out, where it already stands beside the field. */
  unlabelled?: boolean;
}

/** A number to step or to type. What is not a number in range changes nothing. */
export function NumberField(props: Props): VNode {
  const { label, value, min, max } = props;
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const replacesAll = useRef(false);
  const entry = useNumberEntry(props);
  const [mode, setMode] = useState<'keyboard' | 'keypad'>();
  useRefusing(entry.isRefused, { label, field });

  const leave = (): void => {
    setMode(undefined);
    if (!entry.isRefused) entry.end();
  };
  const openKeypad = (): void => {
    if (!props.keypad) return;
    entry.end();
    setMode('keypad');
  };
  const stepsFrom = value ?? props.standsFor;
  const step = (by: number): void => {
    entry.end();
    if (stepsFrom !== undefined) props.onChange(clamp(stepped(stepsFrom, by), min, max));
    // With nothing to step from, any number would be a guess.
    else if (props.keypad) openKeypad();
    else input.current?.focus();
  };
  const isUnfinished = mode !== undefined && /^\s*[-−+]?[.,]?\s*$/.test(entry.text ?? '');
  const showsFault = entry.isRefused && !isUnfinished;
  const hadKeypad = useRef(false);
  useLayoutEffect(() => {
    // The dock comes back as the keypad goes, and must not land on what was just entered.
    if (mode === 'keypad' || hadKeypad.current) reveal(field.current);
    hadKeypad.current = mode === 'keypad';
  }, [mode, showsFault]);
  useTapOutside(field, mode === 'keypad' ? leave : undefined);

  const press = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' || event.key === 'Tab') leave();
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  const box = (
    <input
      id={id}
      ref={input}
      value={entry.text ?? (value === undefined ? '' : String(value))}
      inputMode={keyboardFor(props)}
      autocomplete="off"
      enterKeyHint={props.tile ? 'next' : undefined}
      data-number
      placeholder={props.onClear && '–'}
      aria-invalid={entry.isRefused}
      onBeforeInput={({ currentTarget }) => {
        replacesAll.current = isAllSelected(currentTarget);
      }}
      onInput={({ currentTarget }) => entry.type(currentTarget.value, replacesAll.current)}
      onFocus={({ currentTarget }) => {
        setMode(mode ?? 'keyboard');
        currentTarget.select();
      }}
      onClick={openKeypad}
      onKeyDown={press}
      onBlur={() => mode === 'keypad' || leave()}
    />
  );
  const fault = showsFault && (
    <p class="fault" role="alert">
      {label} takes {props.decimals ? 'a number' : 'a whole number'} from {numeral(min)} to{' '}
      {numeral(max)}.{value !== undefined && ` It stays ${numeral(value)}.`}
    </p>
  );

  if (props.tile) {
    return (
      <div class="number tile" ref={field}>
        <label for={id}>
          {box}
          <span>{label}</span>
        </label>
        {fault}
      </div>
    );
  }
  return (
    <div class={`number ${props.stacked ? 'stacked' : ''}`} ref={field}>
      <label for={id} class={props.unlabelled ? 'unseen' : ''}>
        {label}
      </label>
      <div class="stepper">
        <SignButton
          sign="−"
          name={`Lower ${label}`}
          repeats
          disabled={stepsFrom === min && !entry.isRefused}
          onClick={() => step(-1)}
        />
        {box}
        <SignButton
          sign="+"
          name={`Raise ${label}`}
          repeats
          disabled={stepsFrom === max && !entry.isRefused}
          onClick={() => step(1)}
        />
      </div>
      {mode === 'keypad' && (
        <Keypad text={entry.text ?? ''} limits={props} onText={entry.type}>
          <Button onClick={leave}>OK</Button>
        </Keypad>
      )}
      {fault}
    </div>
  );
}

/** It waits for the whole click: closing any sooner would move what is being tapped. */
function useTapOutside(area: RefObject<Element | null>, onTap: (() => void) | undefined): void {
  useLayoutEffect(() => {
    if (!onTap) return undefined;
    const check = (event: Event): void => {
      if (!event.composedPath().some((passed) => passed === area.current)) onTap();
    };
    addEventListener('click', check);
    return () => removeEventListener('click', check);
  });
}

/** 1.1 less 1 is 0.1, and not 0.10000000000000009. */
function stepped(value: number, by: number): number {
  return Number((value + by).toFixed(6));
}

function isAllSelected({ selectionStart, selectionEnd, value }: HTMLInputElement): boolean {
  return selectionStart === 0 && selectionEnd === value.length;
}

/** An iPhone's number keys have no minus. */
function keyboardFor({ keypad, min, decimals }: Props): string {
  if (keypad) return 'none';
  if (min < 0) return 'text';
  return decimals ? 'decimal' : 'numeric';
}
