import type { VNode } from 'preact';
import { LISTS, stepToRedo, stepToUndo } from '../../game/log';
import { useSnapshot } from '../app/phone';
import { linkUnder, useTable } from '../app/useTable';
import { InstallHint } from '../device/InstallHint';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { GameChoice } from './GameChoice';
import { NewCharacterButtons } from './NewCharacterButtons';
import './welcome.css';

/** Stands in for any screen that needs a character, while there is none. */
export function Welcome(): VNode {
  const [{ damage }, tryRules] = useTable();
  const { steps } = useSnapshot();
  const hasStep = stepToUndo(steps, LISTS.characters) ?? stepToRedo(steps, LISTS.characters);
  const dock = (
    <>
      <div class="buttons">
        <a class="button" href="#/receive">
          Join a table
        </a>
        <a class="button" href={linkUnder(damage, 'fights')}>
          Referee
        </a>
        <a class="button" href={linkUnder(damage, 'import')}>
          Import
        </a>
      </div>
      <NewCharacterButtons damage={damage} />
    </>
  );
  return (
    <div class="welcome">
      <Screen
        title="Firefight"
        subtitle="Free and unofficial. Works offline."
        badge={<img src="mark.svg" alt="" width={64} height={64} />}
        corner={hasStep && <UndoButtons of={LISTS.characters} />}
        dock={dock}
      >
        <p>Your character, every roll of the fight, and the whole table in step.</p>
        <InstallHint />
        <GameChoice value={damage} onChange={tryRules} />
        <a class="button quiet" href={linkUnder(damage, 'calc')}>
          Just the odds: quick calculator
        </a>
      </Screen>
    </div>
  );
}
