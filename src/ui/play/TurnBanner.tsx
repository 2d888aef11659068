import type { VNode } from 'preact';
import type { Action } from '../../rules/contracts/action';
import type { Panel } from '../../rules/contracts/scene';
import { canAct, type Status } from '../../rules/core/shapes';
import { ActionButtons } from '../parts/ActionButton';
import { Steps } from '../parts/Steps';

const MOST_BUTTONS = 3;
const MOVING_ON = ['next', 'initiative'];

/** Those of the turn's actions that a banner has room for: moving on, and the first of the rest. */
export function atHand({ actions = [] }: Panel): Action[] {
  const movingOn = MOVING_ON.flatMap((id) => actions.find((one) => one.id === id) ?? []);
  const others = actions.filter((action) => !movingOn.includes(action));
  return [...others.slice(0, MOST_BUTTONS - movingOn.length), ...movingOn];
}

interface Props {
  actorId: string;
  turn: Panel;
  status: Status;
  /** The turn's card is open too, and has the same figure with its sum. */
  isRepeated: boolean;
}

/** For one who keeps their own turn. */
export function TurnBanner({ actorId, turn, status, isRepeated }: Props): VNode {
  const { steps = [], figures: [figure] = [] } = turn;
  const isUp = canAct(status);
  const heading = (): VNode | string => {
    if (!isUp) return status.label;
    if (figure)
      return (
        <>
          {figure.label}{' '}
          {isRepeated ? (
            figure.text
          ) : (
            <output aria-label={figure.label} aria-live="off">
              {figure.text}
            </output>
          )}
        </>
      );
    return steps.length > 0 ? <Steps steps={steps} /> : turn.title;
  };
  const tone = figure || steps.some(({ state }) => state === 'next') ? 'go' : '';
  return (
    <section class={`banner turn ${isUp ? tone : 'harm'}`} aria-label={turn.title}>
      <div>
        <div class="display headline">{heading()}</div>
        {turn.note && <p class="note">{turn.note}</p>}
      </div>
      <ActionButtons actorId={actorId} actions={atHand(turn)} />
    </section>
  );
}
