import type { VNode } from 'preact';
import { nameOf } from '../../../encounter/character';
import type { SharedCharacter } from '../../../exchange/links/link';
import { DAMAGE_RULES } from '../../../rules/catalogue';
import {
  keepCharacter,
  OLD_CHARACTER,
  previewCharacter,
  takeAsCopy,
  takeCharacter,
} from '../../../store/links/characters';
import { Refusal } from '../../../store/refusal';
import { Button } from '../../parts/Button';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

const NO_NEWS = {
  same: 'This phone already has this character, just as it is here.',
  older: OLD_CHARACTER,
};

export function CharacterPreview({ shared }: { shared: SharedCharacter }): VNode | null {
  const view = usePreview((reader) => previewCharacter(reader, shared));
  const title = nameOf(shared);
  if (!view) return null;
  if (view instanceof Refusal) return <Declined title={title} message={view.message} />;

  const { standing, held, table, differences } = view;
  const isPlayer = shared.kind === 'player';
  const home = isPlayer ? 'play' : 'characters';
  const take = (): void => accept(takeCharacter(shared), home);
  const copyButton = (
    <Button onClick={() => accept(takeAsCopy(shared), home)}>Add as a copy</Button>
  );
  if (standing !== 'newer') {
    return (
      <Declined title={title} message={NO_NEWS[standing]}>
        {copyButton}
      </Declined>
    );
  }

  const subtitle = `${isPlayer ? 'A character' : 'An NPC template'} · ${DAMAGE_RULES[table.damage].name}`;
  if (!held) {
    const add = (
      <Button look="primary" onClick={take}>
        Add
      </Button>
    );
    return (
      <Preview title={title} subtitle={subtitle} buttons={add}>
        <Changes title="New to this phone" differences={differences} />
        <p class="note">Your other characters stay as they are.</p>
      </Preview>
    );
  }
  const buttons = (
    <>
      <Button onClick={() => accept(keepCharacter(shared), home)}>Keep mine</Button>
      <Button onClick={take}>Take theirs</Button>
    </>
  );
  return (
    <Preview title={title} subtitle={subtitle} buttons={buttons}>
      <p class="card">
        {held.kind === 'guest'
          ? `You keep a tally of ${nameOf(held)}. Taking the whole sheet makes it one of this phone’s own characters.`
          : `This phone has ${nameOf(held)} too, and the link’s copy has changes that it lacks.`}
      </p>
      <Changes title="Taking theirs would change" differences={differences} />
      {copyButton}
    </Preview>
  );
}
