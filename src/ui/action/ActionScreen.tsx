import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { Values } from '../../rules/core/form';
import { findAction } from '../../rules/dashboard';
import { perform } from '../../store/perform';
import { ValuesSchema } from '../../store/preferences';
import { remembered } from '../../store/remembered';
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
  const view = useLive(async (reader) => ({
    scene: (await readSituation(reader, actorId))?.scene,
    memory: await remembered(reader, actorId, actionId),
  }));
  const shown = useRef<VNode | null>(null);
  const isClosing = useRef(false);
  // Going back takes a moment, in which the result must not be drawn as a new situation.
  if (!view || isClosing.current) return shown.current;

  const close = (): void => {
    if (!isClosing.current) goBack('play');
    isClosing.current = true;
  };
  const { scene, memory } = view;
  const action = scene && findAction(scene, actionId);
  const given: Values = v.parse(GivenSchema, route.query.get('with'));
  shown.current =
    scene && action ? (
      <ActionFlow
        scene={scene}
        action={action}
        given={given}
        memory={memory}
        gesture={(values, answers) => perform({ actorId, actionId, values, answers })}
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
