// What the previews of all five kinds of link share.
import type { ComponentChildren, VNode } from 'preact';
import type { Difference } from '../../../encounter/differences';
import type { Gesture } from '../../../store/commit';
import type { Query } from '../../../store/reader';
import { Refusal } from '../../../store/refusal';
import { replaceWith } from '../../app/route';
import { run } from '../../app/run';
import { useLive } from '../../app/useLive';
import { keepStorage } from '../../device/keepStorage';
import { Button } from '../../parts/Button';
import { Card } from '../../parts/Card';
import { Screen } from '../../parts/Screen';
import { DifferenceList } from '../DifferenceList';

/** A live query whose refusal is a result to show, and not a failure. */
export function usePreview<Result extends object>(
  query: Query<Result>,
): Result | Refusal | undefined {
  return useLive(async (reader) => {
    try {
      return await query(reader);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
}

/** Stores the gesture, and leaves the link's address out of the history. */
export function accept(gesture: Gesture, path: string): void {
  run(gesture, () => {
    keepStorage();
    replaceWith(path);
  });
}

interface Props {
  title: string;
  subtitle?: string;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

export function Preview({ title, subtitle, buttons, children }: Props): VNode {
  return (
    <Screen
      title={title}
      subtitle={subtitle}
      corner={<Button onClick={() => replaceWith('fight')}>Close</Button>}
      dock={<div class="buttons main">{buttons}</div>}
    >
      {children}
    </Screen>
  );
}

/** A link that changes nothing, and why. Children are further buttons. */
export function Declined(props: {
  title: string;
  message: string;
  children?: ComponentChildren;
}): VNode {
  const buttons = (
    <>
      {props.children}
      <Button onClick={() => replaceWith('receive')}>Scan or paste</Button>
    </>
  );
  return (
    <Preview title={props.title} buttons={buttons}>
      <p class="alert" role="alert">
        {props.message}
      </p>
    </Preview>
  );
}

export function Changes({
  title,
  differences,
}: {
  title: string;
  differences: Difference[];
}): VNode {
  return (
    <Card title={title}>
      {differences.length > 0 ? (
        <DifferenceList differences={differences} />
      ) : (
        <p class="note">Nothing to speak of.</p>
      )}
    </Card>
  );
}
