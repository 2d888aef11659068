import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Values } from '../../rules/core/form';
import { findAction } from '../../rules/dashboard';
import { perform } from '../../store/perform';
import { preference, ValuesSchema } from '../../store/preferences';
import { readSituation } from '../../store/scenes';
import { goBack, type ScreenProps } from '../app/route';
import { useLive } from '../app/useLive';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { ActionFlow } from './ActionFlow';

const GivenSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ValuesSchema), {});

/** `#/do/<fighter>/<action>`: any action that has settings or dice. */
export function ActionScreen({ route }: ScreenProps): VNode | null {
  const [actorId = '', actionId = ''] = route.parts;
  const close = (): void => goBack('play');
  const view = useLive(async (reader) => ({
    situation: await readSituation(reader, actorId),
    remembered: await preference('remembered', actorId),
  }));
  if (!view) return null;

  const scene = view.situation?.scene;
  const action = scene && findAction(scene, actionId);
  if (!scene || !action) {
    return (
      <Screen
        title="Nothing to do"
        subtitle="This action is no longer open."
        corner={<Button onClick={close}>Close</Button>}
      />
    );
  }
  const given: Values = v.parse(GivenSchema, route.query.get('with'));
  return (
    <ActionFlow
      scene={scene}
      action={action}
      given={{ ...view.remembered?.[actionId], ...given }}
      gesture={(values, answers) => perform({ actorId, actionId, values, answers })}
      onClose={close}
    />
  );
}
