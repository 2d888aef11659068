import type { VNode } from 'preact';
import type { Panel } from '../../rules/contracts/scene';

/** A fighter's places in the turn: those spent, the next, and those to come. */
export function Steps({ steps = [] }: Pick<Panel, 'steps'>): VNode {
  return (
    <ol class="steps">
      {steps.map(({ text, state }, index) => (
        <li key={index} class={state}>
          {text}
          {state !== 'later' && <span class="unseen"> {state}</span>}
        </li>
      ))}
    </ol>
  );
}
