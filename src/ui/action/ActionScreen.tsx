import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { shotsAt } from '../../game/commands/perform';
import { remembered } from '../../game/habits';
import { findActionIn } from '../../game/referee/actions';
import { situationOf } from '../../game/scenes';
import { ValuesSchema } from '../../rules/core/schema';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { ActionFlow } from './ActionFlow';
import { IncomingFlow } from './IncomingFlow';

const GivenSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ValuesSchema), {});

/** `#/do/<fighter>/<action>`: any action that has settings or dice. */
export function ActionScreen({ route }: ScreenProps): VNode {
  const [actorId = '', actionId = ''] = route.parts;
  const snapshot = useSnapshot();
  const situation = situationOf(snapshot, actorId);
  const scene = situation?.scene;
  const action = situation && findActionIn(situation, actionId);
  const close = (): void => goBack('play');
  const open = situation ? shotsAt(snapshot, situation) : [];
  // The screen stays with the shot that it opened on, even once that is settled elsewhere.
  const [incoming] = useState(open.find(({ shot }) => (shot?.actionId ?? 'hit') === actionId));
  if (situation && action && incoming) {
    return (
      <IncomingFlow situation={situation} action={action} incoming={incoming} onClose={close} />
    );
  }
  if (!scene || !action) {
    return (
      <Screen
        title="Nothing to do"
        subtitle="This action is no longer open."
        corner={<Button onClick={close}>Close</Button>}
      />
    );
  }
  return (
    <ActionFlow
      scene={scene}
      action={action}
      given={v.parse(GivenSchema, route.query.get('with'))}
      memory={remembered(snapshot, { scene, actionId, time: Date.now() })}
      intentOf={(attempt) => ({ type: 'perform', ...attempt })}
      onClose={close}
    />
  );
}
