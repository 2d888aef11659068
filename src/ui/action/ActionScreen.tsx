import type { VNode } from 'preact';
import * as v from 'valibot';
import { remembered } from '../../game/habits';
import { situationOf } from '../../game/scenes';
import { findAction } from '../../rules/common/dashboard';
import { ValuesSchema } from '../../rules/core/schema';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { ActionFlow } from './ActionFlow';

const GivenSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ValuesSchema), {});

/** `#/do/<fighter>/<action>`: any action that has settings or dice. */
export function ActionScreen({ route }: ScreenProps): VNode {
  const [actorId = '', actionId = ''] = route.parts;
  const snapshot = useSnapshot();
  const scene = situationOf(snapshot, actorId)?.scene;
  const action = scene && findAction(scene, actionId);
  const close = (): void => goBack('play');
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
