import type { ComponentChildren, VNode } from 'preact';

interface Props {
  onClick: () => void;
  look?: 'primary' | 'danger' | 'chip' | 'quiet' | undefined;
  /** A second, smaller line. */
  note?: string | undefined;
  pressed?: boolean | undefined;
  expanded?: boolean | undefined;
  disabled?: boolean | undefined;
  /** Why a tap will be refused. The button is dimmed, but still answers with the reason. */
  refusal?: string | undefined;
  /** The key that presses it: see `app/Keys.tsx`. */
  shortcut?: string | undefined;
  children: ComponentChildren;
}

export function Button({ onClick, look, note, refusal, children, ...state }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${refusal ? 'refused' : ''}`}
      title={refusal}
      aria-pressed={state.pressed}
      aria-expanded={state.expanded}
      aria-keyshortcuts={state.shortcut}
      disabled={state.disabled}
      onClick={() => onClick()}
    >
      {children}
      {note && <small> {note}</small>}
    </button>
  );
}

/** A button that shows a sign and is read out by name. */
export function SignButton(props: {
  sign: string;
  name: string;
  onClick: () => void;
  disabled?: boolean;
  /** A stepper's or a keypad's, which is tapped several times in a row on purpose. */
  repeats?: boolean;
}): VNode {
  return (
    <button
      type="button"
      class="button sign"
      disabled={props.disabled}
      data-repeats={props.repeats}
      onClick={() => props.onClick()}
    >
      <span aria-hidden="true">{props.sign}</span>
      <span class="unseen">{props.name}</span>
    </button>
  );
}
