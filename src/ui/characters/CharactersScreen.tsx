import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../encounter/character';
import { FAMILY_NAMES } from '../../rules/catalogue';
import { listed } from '../../rules/core/words';
import { copyCharacter, deleteCharacter, editCharacter, switchTo } from '../../store/characters';
import { activeCharacter } from '../../store/scenes';
import { go } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { Button, SignButton } from '../parts/Button';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { Switch } from '../parts/Switch';
import { UndoButtons } from '../parts/UndoButtons';

export function CharactersScreen(): VNode | null {
  const view = useLive(async (reader) => ({
    activeId: (await activeCharacter(reader))?.id,
    players: await reader.characters('player'),
    guests: await reader.characters('guest'),
    templates: await reader.characters('template'),
  }));
  if (!view) return null;

  const group = (title: string, characters: Character[]): VNode | false =>
    characters.length > 0 && (
      <Card title={title}>
        <ul class="list">
          {characters.map((character) => (
            <CharacterRow
              key={character.id}
              character={character}
              isActive={character.id === view.activeId}
            />
          ))}
        </ul>
      </Card>
    );
  const dock = (
    <div class="buttons main">
      <a class="button" href="#/import">
        Import
      </a>
      <a class="button primary" href="#/new">
        Add a character
      </a>
    </div>
  );
  return (
    <Screen title="Characters" corner={<UndoButtons />} dock={dock}>
      {view.players.length === 0 && (
        <p class="card">Nobody lives on this phone yet. Add a character below.</p>
      )}
      {group('On this phone', view.players)}
      {group('On their players’ phones', view.guests)}
      {group('NPC templates', view.templates)}
    </Screen>
  );
}

function CharacterRow({ character, isActive }: { character: Character; isActive: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { id, kind, sheet } = character;
  const open = (): void => {
    if (kind === 'player') run(switchTo(id), () => go('play'));
    else go(`sheet/${id}`);
  };
  const facts = [
    isActive && 'In Play',
    FAMILY_NAMES[sheet.family],
    character.party && 'standing party',
  ];
  return (
    <li>
      <button type="button" class="item" onClick={open}>
        <b>{nameOf(character)}</b> <span class="note">{listed(...facts)}</span>
      </button>
      <SignButton sign="⋯" name={`Manage ${nameOf(character)}`} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="drawer">
          <div class="buttons">
            <Button onClick={() => go(`sheet/${id}`)}>Edit</Button>
            <Button onClick={() => run(copyCharacter(id, kind === 'template' ? kind : 'player'))}>
              Copy
            </Button>
            {kind !== 'template' && (
              <Button onClick={() => run(copyCharacter(id, 'template'))}>Make a template</Button>
            )}
            <Button onClick={() => run(deleteCharacter(id))}>Delete</Button>
          </div>
          {kind !== 'template' && (
            <Switch
              label="In the standing party"
              on={character.party}
              onChange={(party) =>
                run(editCharacter(id, 'the party', (stored) => ({ ...stored, party })))
              }
            />
          )}
        </div>
      )}
    </li>
  );
}
