import type { Edits } from '../../game/commands/edit';
import { asSteps, patched, patchesBetween } from '../../game/patch';
import { orRefusal, Refusal } from '../../game/refusal';
import { newId } from '../../store/random';
import { shown } from './phone';
import { run, waiting } from './run';
import { useSignal } from './signal';

type Subject = Pick<Edits, 'kind' | 'list' | 'opened'>;

/** `name` is for the log and for Undo. `then` runs once it is stored. */
export type Editor<Value> = (
  name: string,
  change: (value: Value) => Value,
  then?: () => void,
) => void;

/** Typing is one undo until a tap, a move to another field, or a pause of this many milliseconds. */
const PAUSE = 5000;

let spell: { id: string; time: number } | undefined;

function noteTyping({ timeStamp: time }: Event): void {
  spell = { id: spell && time - spell.time < PAUSE ? spell.id : newId(), time };
}

function endSpell(): void {
  spell = undefined;
}

addEventListener('input', noteTyping, true);
for (const type of ['click', 'focusin']) addEventListener(type, endSpell, true);

/** The record with its edits showing at once, while each waits to be stored. */
export function useEdits<Value extends { id: string }>(
  stored: Value,
  subject: Subject,
): [Value, Editor<Value>] {
  useSignal(waiting);
  const { id } = stored;
  const edited = (): Value => {
    const latest = (shown.value[subject.kind].get(id) as Value | undefined) ?? stored;
    const edits = waiting.value.filter((command) => command.type === 'edit');
    const own = edits.filter((edit) => edit.kind === subject.kind && edit.id === id);
    const patches = own.flatMap((edit) => edit.patches);
    const ahead = orRefusal(() => patched(latest, patches));
    return ahead instanceof Refusal ? latest : ahead;
  };
  const edit: Editor<Value> = (name, change, then) => {
    const before = edited();
    const changes = patchesBetween(before, change(before));
    const patches = spell ? changes : asSteps(changes, before);
    run({ type: 'edit', ...subject, id, name, patches, typing: spell?.id }, then);
  };
  return [edited(), edit];
}
