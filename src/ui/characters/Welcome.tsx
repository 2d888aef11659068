import type { VNode } from 'preact';
import { LISTS } from '../../game/log';
import { InstallHint } from '../device/InstallHint';
import { Button } from '../parts/Button';
import { MenuLink } from '../parts/MenuLink';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { create } from './create';

/** Stands in for any screen that needs a character, while there is none. */
export function Welcome(): VNode {
  const dock = (
    <div class="buttons main">
      <Button onClick={() => create('fnff3', 'sample')}>Sample character</Button>
      <Button look="primary" onClick={() => create('fnff3', 'blank')}>
        New character
      </Button>
    </div>
  );
  return (
    <Screen
      title="Firefight"
      subtitle="For Cyberpunk 2020 and Fuzion"
      corner={<UndoButtons of={LISTS.characters} />}
      dock={dock}
    >
      <section class="card lead">
        <h2>The right number, faster than pencil and paper</h2>
        <p>
          Your sheet, wounds, Luck and every roll of a fight, with the workings. It stays on this
          phone: no account, no signal needed.
        </p>
        <p class="note">The buttons below start under FNFF the Third.</p>
      </section>
      <InstallHint />
      <ul class="card list">
        <MenuLink path="new" title="Other rules" note="Classic FNFF, or Fuzion" />
        <MenuLink path="import" title="Bring one in" note="From Foundry, Datafort or a backup" />
        <MenuLink
          path="calc"
          title="Just the odds"
          note="The quick calculator needs no character"
        />
      </ul>
      <p class="note">Firefight is free and unofficial. No publisher has made or endorsed it.</p>
    </Screen>
  );
}
