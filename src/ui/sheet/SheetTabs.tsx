import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Scene } from '../../rules/contracts/scene';
import { lastSheetTab, rememberSheetTab } from '../app/tab-memory';
import { isReadOnly } from './sheet-form';

interface Props {
  scene: Scene;
  /** By their names, in order. */
  tabs: Record<string, ComponentChildren>;
}

export function SheetTabs({ scene, tabs }: Props): VNode {
  const panelId = useId();
  const names = Object.keys(tabs);
  const [chosen, setChosen] = useState(() => lastSheetTab(scene.actor.id));
  const open = names.find((name) => name === chosen) ?? 'Skills';

  const choose = (name: string): void => {
    setChosen(name);
    rememberSheetTab(scene.actor.id, name);
  };
  const move = (event: KeyboardEvent): void => {
    const at = names.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
    const next = buttons.at(to % names.length);
    next?.focus();
    next?.click();
  };
  return (
    <>
      <div role="tablist" aria-label="Parts of the sheet" onKeyDown={move}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            role="tab"
            aria-selected={name === open}
            aria-controls={panelId}
            tabIndex={name === open ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={open} id={panelId} role="tabpanel" aria-label={`${open} tab`}>
        <fieldset class="stack" disabled={isReadOnly(scene)}>
          {tabs[open]}
        </fieldset>
      </div>
    </>
  );
}
