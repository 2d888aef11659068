import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Attempt, changeSince, expectationsOf } from '../../game/attempt';
import type { Intent } from '../../game/commands';
import type { Action, Plan } from '../../rules/contracts/action';
import type { Scene } from '../../rules/contracts/scene';
import { Form, type Values } from '../../rules/core/form';
import { replay } from '../../rules/core/replay';
import { listed } from '../../rules/core/shapes';
import { newId } from '../../store/random';
import { run } from '../app/run';
import { useWakeLock } from '../device/useWakeLock';
import { ActionButton } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { Fields } from '../parts/Fields';
import { Forecast, Notes, Outlook } from '../parts/Forecast';
import { Pips } from '../parts/Pips';
import { useRefusedField } from '../parts/refused-numbers';
import { Screen } from '../parts/Screen';
import { AsideView } from './AsideView';
import { Confirm, RequestPad } from './RequestPad';
import { useCramped } from './useCramped';
import { useDice } from './useDice';
import './action.css';

interface Props {
  scene: Scene;
  action: Action;
  given: Values;
  /** For a shot from another phone: what it is. Its settings are not this player's to change. */
  heading?: ComponentChildren;
  /** What was chosen last time. */
  memory?: Values;
  /** What to store once every die is in. */
  intentOf: (attempt: Attempt) => Intent;
  /** Called on Close, and once the result is stored. */
  onClose: () => void;
}

/** Any action of any rule set: its settings and odds, then one pad after another. */
export function ActionFlow({ scene, action, given, intentOf, onClose, ...props }: Props): VNode {
  const [memory] = useState(props.memory);
  const [values, setValues] = useState(given);
  const [opening] = useState(newId);
  const isSaving = useRef(false);
  const toCorrect = useRefusedField();
  const settings = useRef<HTMLDivElement>(null);
  const isCramped = useCramped(settings);
  useWakeLock(true);

  const form = new Form(values, memory);
  const plan = action.plan(form);
  const refusal = action.refusal ?? plan.refusal;
  // Another tab may change the fight meanwhile, and the next die must not land on someone else.
  const asItStands = expectationsOf(scene, action, form);
  const expects = useMemo(() => asItStands, [values]);
  const change = changeSince(expects, asItStands);
  const dice = useDice(plan.resolve, scene, async (answers) => {
    if (isSaving.current) return;
    isSaving.current = true;
    const { hash } = location;
    // The player may have left while it was being stored.
    const closeIfOpen = (): unknown => location.hash === hash && onClose();
    const attempt = { actorId: scene.actor.id, actionId: action.id, answers, expects, opening };
    isSaving.current = await run(intentOf({ ...attempt, values: form.settings }), closeIfOpen);
  });
  const request = dice.progress.state === 'asking' ? dice.progress.request : undefined;
  const isSettingUp = dice.taps === 0;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [dice.taps]);

  const planAgain = (): void => {
    dice.restart();
    setValues({ ...values });
  };
  const dock = (): VNode => {
    if (change && !action.refusal) {
      return (
        <>
          <p class="alert" role="alert">
            {change} Nothing was done.
          </p>
          <Button look="primary" onClick={planAgain}>
            Plan it again
          </Button>
        </>
      );
    }
    if (toCorrect) return <p class="alert">Correct “{toCorrect}” to go on.</p>;
    if (refusal)
      return (
        <>
          <p class="alert" role="alert">
            {refusal}
          </p>
          {plan.remedy && !action.refusal && (
            <ActionButton
              actorId={scene.actor.id}
              action={plan.remedy}
              look="primary"
              onDone={onClose}
            />
          )}
        </>
      );
    if (request)
      return <RequestPad key={`${dice.taps} ${request.label}`} request={request} dice={dice} />;
    if (dice.progress.state === 'stale')
      return (
        <p class="alert" role="alert">
          The fight has changed. Go back.
        </p>
      );
    const missed = props.heading ? missIn(plan) : undefined;
    return (
      <>
        {missed && <p class="card">{missed}</p>}
        <Confirm label={missed ? 'It misses' : action.label} onConfirm={dice.confirm} />
      </>
    );
  };
  // Before the first die, the plan's own workings already say what it is for.
  const isForecast = refusal || (isSettingUp && plan.workings?.length);
  const aside = isForecast ? undefined : request?.aside;
  const asked = scene.fighters.find(({ id }) => id === request?.by && id !== scene.actor.id);
  const [weapon] = form.picked.weapon?.choices ?? [];
  const rounds = weapon && scene.damage.weapons(scene).find(({ id }) => id === weapon.id)?.rounds;
  const subtitle = (
    <>
      {listed(scene.actor.name, plan.subtitle)}{' '}
      {rounds && (
        <span class="magazine">
          <Pips look="rounds" {...rounds} /> {rounds.left} of {rounds.of} rounds
        </span>
      )}
    </>
  );
  return (
    <Screen
      title={action.label}
      subtitle={asked && !isSettingUp ? asked.name : subtitle}
      corner={
        isSettingUp ? (
          <Button onClick={onClose}>Close</Button>
        ) : (
          <Button shortcut="Escape" onClick={dice.back}>
            Back
          </Button>
        )
      }
      dock={
        <>
          {isSettingUp && <Notes notes={plan.notes} />}
          {isSettingUp && !refusal && !change && !toCorrect && (
            <Outlook odds={plan.odds?.()} verdict={plan.verdict} />
          )}
          {dock()}
        </>
      }
    >
      {props.heading}
      {isSettingUp && (
        <div class={`stack settings ${isCramped ? 'cramped' : ''}`} ref={settings}>
          <Fields
            fields={form.fields.filter(({ id }) => !(props.heading && id in given))}
            values={values}
            onChange={setValues}
            keypad
          />
        </div>
      )}
      {aside ? <AsideView aside={aside()} /> : <Forecast workings={plan.workings} />}
    </Screen>
  );
}

/** In words, for a shot that misses before any die is rolled. */
function missIn({ resolve }: Plan): string | undefined {
  const progress = replay(resolve, []);
  if (progress.state !== 'done') return undefined;
  const { seen = [], summary } = progress.result;
  return seen.length > 0 && seen.every(({ result }) => result === 'miss') ? summary : undefined;
}
