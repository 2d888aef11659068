// A key presses the button on screen that names it in `aria-keyshortcuts`, and does nothing else.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../parts/Button';
import { goBack } from './route';
import { Signal, useSignal } from './signal';
import './keys.css';

const KEYS = [
  ['N', 'Next: the next go, the NPCs’ rolls or a new turn'],
  ['A', 'Attack'],
  ['H', 'Take a hit'],
  ['0 to 9', 'The die that you rolled'],
  ['Enter', 'Roll for me'],
  ['Ctrl+Z', 'Undo. On a Mac, Cmd+Z'],
  ['Ctrl+Shift+Z', 'Redo'],
  ['Escape', 'Back'],
  ['Arrows, Enter', 'On the map: go to a hex, and act there'],
  ['+ − F', 'On the map: zoom, or fit everyone in'],
  ['?', 'This list'],
];

const FIELDS = 'textarea, select, input:not([type="radio"], [type="checkbox"])';

export const listsKeys = new Signal(false);

/** `home` is where Escape leads from a screen that was opened directly. A tab's own has none. */
export function Keys({ home }: { home: string | undefined }): VNode | null {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (isForTheApp(event) && press(shortcutOf(event), home)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [home]);
  return useSignal(listsKeys) ? <KeyList /> : null;
}

/** A key that is held down would run through a whole turn. */
function isForTheApp({ target, repeat, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (repeat || altKey || defaultPrevented || document.querySelector('dialog[open]')) return false;
  return !(target instanceof Element && target.matches(FIELDS));
}

function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Control+${shiftKey ? 'Shift+' : ''}${name}` : name;
}

/** Whether the key meant anything. */
function press(shortcut: string, home: string | undefined): boolean {
  const button = buttonFor(shortcut);
  if (button) button.click();
  else if (shortcut === '?') listsKeys.set(true);
  else if (shortcut === 'Escape' && home) goBack(home);
  else return false;
  return true;
}

/** A target that is chosen on the map comes first, and then the dock, which is for whoever acts. */
function buttonFor(shortcut: string): HTMLElement | undefined {
  const buttons = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].filter(
    (button) =>
      button.getAttribute('aria-keyshortcuts') === shortcut &&
      button.offsetParent !== null &&
      !button.closest('[hidden], [inert]'),
  );
  return buttons.find((button) => button.closest('.map-readout, .dock')) ?? buttons[0];
}

function KeyList(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card keys" aria-label="Keys" onClose={() => listsKeys.set(false)}>
      <div class="row">
        <h2>Keys</h2>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </div>
      <dl>
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
