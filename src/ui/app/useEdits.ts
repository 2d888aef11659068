import type { Command } from '../../game/commands';
import type { Edits } from '../../game/commands/edit';
import { isSameContent } from '../../game/history';
import { asSteps, patched, patchesBetween } from '../../game/patch';
import { orRefusal, Refusal } from '../../game/refusal';
import { shown } from './phone';
import { run, waiting } from './run';
import { useSignal } from './signal';
import { currentSpell, type EditIntent, held, hold, release } from './typing';

type Subject = Pick<Edits, 'kind' | 'list' | 'opened'>;

/** `name` is for the log and for Undo. `then` runs once it is stored. */
export type Editor<Value> = (
  name: string,
  change: (value: Value) => Value,
  then?: () => void,
) => void;

/** The record with its edits showing at once, while each waits to be stored. */
export function useEdits<Value extends { id: string }>(
  stored: Value,
  subject: Subject,
): [Value, Editor<Value>] {
  useSignal(waiting);
  useSignal(held);
  const { id } = stored;
  const after = (commands: (Command | EditIntent | undefined)[]): Value => {
    const latest = (shown.value[subject.kind].get(id) as Value | undefined) ?? stored;
    const edits = commands.filter((command) => command?.type === 'edit');
    const own = edits.filter((edit) => edit.kind === subject.kind && edit.id === id);
    const patches = own.flatMap((edit) => edit.patches);
    const ahead = orRefusal(() => patched(latest, patches));
    return ahead instanceof Refusal ? latest : ahead;
  };
  const onShow = (): Value => after([...waiting.value, held.value]);

  const edit: Editor<Value> = (name, change, then) => {
    const spell = currentSpell();
    if (!spell?.isNumber) release();
    const before = after(waiting.value);
    const edited = change(onShow());
    const patches = patchesBetween(before, edited);
    const intent = { type: 'edit', ...subject, id, name } as const;
    if (!spell) {
      run({ ...intent, patches: asSteps(patches, before) }, then);
      return;
    }
    spell.found ??= before;
    const takesBack = isSameContent(edited, spell.found);
    const typed = { ...intent, patches, typing: spell.id, takesBack };
    if (spell.isNumber) hold(typed);
    else run(typed, then);
  };
  return [onShow(), edit];
}
