import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import { remembered } from '../../game/habits';
import { situationOf } from '../../game/scenes';
import type { Values } from '../../rules/core/form';
import { ValuesSchema } from '../../rules/core/form';
import { findAction } from '../../rules/dashboard';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { ActionFlow } from './ActionFlow';

const GivenSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ValuesSchema), {});

/** `#/do/<fighter>/<action>`: any action that has settings or dice. */
export function ActionScreen({ route }: ScreenProps): VNode | null {
  const [actorId = '', actionId = ''] = route.parts;
  const snapshot = useSnapshot();
  const shown = useRef<VNode | null>(null);
  const isClosing = useRef(false);
  // Going back takes a moment, in which the result must not be drawn as a new situation.
  if (isClosing.current) return shown.current;

  const close = (): void => {
    if (!isClosing.current) goBack('play');
    isClosing.current = true;
  };
  const scene = situationOf(snapshot, actorId)?.scene;
  const memory = remembered(snapshot, { actorId, actionId, time: Date.now() });
  const action = scene && findAction(scene, actionId);
  const given: Values = v.parse(GivenSchema, route.query.get('with'));
  shown.current =
    scene && action ? (
      <ActionFlow
        scene={scene}
        action={action}
        given={given}
        memory={memory}
        intentOf={(attempt) => ({ type: 'perform', ...attempt })}
        onClose={close}
      />
    ) : (
      <Screen
        title="Nothing to do"
        subtitle="This action is no longer open."
        corner={<Button onClick={close}>Close</Button>}
      />
    );
  return shown.current;
}
