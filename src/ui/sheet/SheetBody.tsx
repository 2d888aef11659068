import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Character } from '../../game/character';
import type { Sheet } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { go } from '../app/route';
import { useEdits } from '../app/useEdits';
import { Button } from '../parts/Button';
import { TextField } from '../parts/TextField';
import { type Edit, editOf, isReadOnly, type SheetFormProps } from './sheet-form';
import './sheet.css';

const CyberpunkForm = lazy(
  async () => (await import('./cyberpunk/CyberpunkSheetForm')).CyberpunkSheetForm,
);
const FuzionForm = lazy(async () => (await import('./fuzion/FuzionSheetForm')).FuzionSheetForm);
const BlockCard = lazy(async () => (await import('../import/BlockCard')).BlockCard);

const ROLES: Record<Sheet['family'], string[]> = {
  cyberpunk: [
    'Solo',
    'Rocker',
    'Netrunner',
    'Techie',
    'Medtech',
    'Media',
    'Cop',
    'Corporate',
    'Fixer',
    'Nomad',
  ],
  fuzion: [],
};

/** The actor's sheet, with no header. It lays itself out by its own width, so it fits a column. */
export function SheetBody({ scene }: { scene: Scene }): VNode | null {
  const stored = useSnapshot().characters.get(scene.actor.id);
  return stored ? <SheetEditor key={stored.id} stored={stored} scene={scene} /> : null;
}

function SheetEditor(props: { stored: Character; scene: Scene }): VNode {
  const [opened] = useState(props.scene.actor);
  const [character, editor] = useEdits(props.stored, { kind: 'characters', opened });
  const [isAsText, setAsText] = useState(false);
  const edit: Edit<Character> = (field, change) => editor(`Edited ${field}`, change);
  const editSheet = editOf(edit, 'sheet');
  const { id, sheet } = character;
  const scene = { ...props.scene, actor: { ...props.scene.actor, sheet } };
  return (
    <div class="sheet" onKeyDownCapture={moveOnAtEnter}>
      {isReadOnly(scene) && (
        <p class="card note">
          This sheet belongs to its player’s phone, and is changed there. Their gear and notes are
          not sent to you.
        </p>
      )}
      <fieldset class="identity" disabled={isReadOnly(scene)}>
        <TextField
          label="Name"
          value={character.name}
          onChange={(name) => edit('the name', (old) => ({ ...old, name }))}
        />
        <TextField
          label="Role"
          value={sheet.role}
          suggestions={ROLES[sheet.family]}
          onChange={(role) => editSheet('the role', (old) => ({ ...old, role }))}
        />
      </fieldset>
      <FamilyForm scene={scene} sheet={sheet} edit={editSheet} />
      <div class="buttons">
        <Button onClick={() => go(`share/character/${id}`)}>Send as a link</Button>
        <Button onClick={() => go(`print/${id}`)}>Print or export</Button>
        <Button onClick={() => setAsText(!isAsText)}>Copy as a stat block</Button>
        <Button onClick={() => go('characters')}>All characters</Button>
      </div>
      {isAsText && <BlockCard character={character} />}
    </div>
  );
}

/** A sheet is copied from paper in one run: a value, Enter, and the next. */
function moveOnAtEnter({ key, isComposing, target, currentTarget }: KeyboardEvent): void {
  if (key !== 'Enter' || isComposing) return;
  const sheet = currentTarget as Element;
  const fields = [...sheet.querySelectorAll<HTMLElement>('input:not([type], form *)')];
  const place = fields.indexOf(target as HTMLElement);
  if (place >= 0 && fields[place]?.ariaInvalid !== 'true') fields[place + 1]?.focus();
}

function FamilyForm({ scene, sheet, edit }: SheetFormProps<Sheet>): VNode {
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
