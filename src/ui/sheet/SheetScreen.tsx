import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../game/character';
import { shownScene } from '../../game/scenes';
import type { Sheet } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import { DAMAGE_RULES } from '../../rules/registry';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { go, type ScreenProps } from '../app/route';
import { useEdits } from '../app/useEdits';
import { Missing } from '../characters/Missing';
import { Button } from '../parts/Button';
import { Figures } from '../parts/Figures';
import { Screen } from '../parts/Screen';
import { TextField } from '../parts/TextField';
import { UndoButtons } from '../parts/UndoButtons';
import { type Edit, editOf } from './sheet-form';

const CyberpunkForm = lazy(
  async () => (await import('./cyberpunk/CyberpunkSheetForm')).CyberpunkSheetForm,
);
const FuzionForm = lazy(async () => (await import('./fuzion/FuzionSheetForm')).FuzionSheetForm);

export function SheetScreen({ route }: ScreenProps): VNode {
  const snapshot = useSnapshot();
  const scene = shownScene(snapshot, route.parts[0]);
  const character = scene && snapshot.characters.get(scene.actor.id);
  if (!scene || !character) return <Missing route={route} />;
  return <SheetEditor key={character.id} stored={character} scene={scene} />;
}

function SheetEditor(props: { stored: Character; scene: Scene }): VNode {
  const [opened] = useState(props.scene.actor);
  const [character, editor] = useEdits(props.stored, { kind: 'characters', opened });
  const edit: Edit<Character> = (field, change) => editor(`Edited ${field}`, change);
  const { id, sheet } = character;
  const scene = { ...props.scene, actor: { ...props.scene.actor, sheet } };
  return (
    <Screen
      title={nameOf(character)}
      subtitle={`Saves itself · ${DAMAGE_RULES[scene.table.damage].name}`}
      corner={<UndoButtons of={id} />}
    >
      <Figures figures={scene.damage.figures(scene)} />
      <div class="card">
        <TextField
          label="Name"
          value={character.name}
          onChange={(name) => edit('the name', (old) => ({ ...old, name }))}
        />
      </div>
      <FamilyForm scene={scene} sheet={sheet} edit={editOf(edit, 'sheet')} />
      <div class="buttons">
        <Button onClick={() => go(`print/${id}`)}>Print or export</Button>
        <Button onClick={() => go(`share/character/${id}`)}>Send as a link</Button>
        <Button onClick={() => go('characters')}>All characters</Button>
      </div>
    </Screen>
  );
}

function FamilyForm({
  scene,
  sheet,
  edit,
}: {
  scene: Scene;
  sheet: Sheet;
  edit: Edit<Sheet>;
}): VNode {
  switch (sheet.family) {
    case 'cyberpunk':
      return <CyberpunkForm scene={scene} sheet={sheet} edit={within(sheet, edit)} />;
    case 'fuzion':
      return <FuzionForm scene={scene} sheet={sheet} edit={within(sheet, edit)} />;
  }
}

function within<S extends Sheet>(shown: S, edit: Edit<Sheet>): Edit<S> {
  const isAlike = (stored: Sheet): stored is S => stored.family === shown.family;
  return (field, change) => edit(field, (stored) => (isAlike(stored) ? change(stored) : stored));
}
