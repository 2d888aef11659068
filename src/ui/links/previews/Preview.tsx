// What the previews of all kinds of link share.

import type { ComponentChildren, VNode } from 'preact';
import type { Intent } from '../../../game/commands';
import type { Difference } from '../../../game/links/differences';
import { orRefusal, type Refusal } from '../../../game/refusal';
import type { Snapshot } from '../../../game/snapshot';
import { useSnapshot } from '../../app/phone';
import { replaceWith } from '../../app/route';
import { run } from '../../app/run';
import { keepStorage } from '../../device/install';
import { Button } from '../../parts/Button';
import { Card } from '../../parts/Card';
import { Screen } from '../../parts/Screen';
import { DifferenceList } from '../DifferenceList';

/** What a link would do to this phone as it now is, or why it cannot. */
export function usePreview<View>(preview: (snapshot: Snapshot) => View): View | Refusal {
  const snapshot = useSnapshot();
  return orRefusal(() => preview(snapshot));
}

/** Stores the answer, and leaves the link's address out of the history. */
export function accept(intent: Intent, path: string): void {
  run(intent, () => {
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
