import type { VNode } from 'preact';
import type { Character } from '../../game/character';
import { shownScene } from '../../game/scenes';
import { downtimeOf } from '../../rules/common/dashboard';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { useEdits } from '../app/useEdits';
import { Missing } from '../characters/Missing';
import { Button } from '../parts/Button';
import { PanelCard } from '../parts/PanelCard';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { MoneyCard } from '../sheet/MoneyCard';
import { type Edit, editOf } from '../sheet/sheet-form';

/** `#/downtime` is the player's own character; `#/downtime/<id>` is anyone on this phone. */
export function DowntimeScreen({ route }: ScreenProps): VNode {
  const snapshot = useSnapshot();
  const scene = shownScene(snapshot, route.parts[0]);
  const character = scene && snapshot.characters.get(scene.actor.id);
  if (!scene || !character) return <Missing route={route} />;
  const { id, name, kind } = scene.actor;
  return (
    <Screen
      key={id}
      title="Downtime"
      subtitle={name}
      corner={
        <>
          <UndoButtons of={id} />
          <Button onClick={() => goBack('sheet')}>Back</Button>
        </>
      }
      dock={<LatestResult about={id} />}
    >
      {downtimeOf(scene).map((panel) => (
        <PanelCard key={panel.title} actorId={id} panel={panel} />
      ))}
      {kind !== 'guest' && <Purse stored={character} />}
    </Screen>
  );
}

/** Doctors, repairs and ammunition are paid for as they are bought. */
function Purse({ stored }: { stored: Character }): VNode {
  const [character, editor] = useEdits(stored, { kind: 'characters' });
  const edit: Edit<Character> = (field, change) => editor(`Edited ${field}`, change);
  return <MoneyCard sheet={character.sheet} edit={editOf(edit, 'sheet')} />;
}
