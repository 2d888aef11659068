import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../game/character';
import { LISTS } from '../../game/log';
import { activeCharacter, charactersOf, portraitOf } from '../../game/snapshot';
import { listed } from '../../rules/core/shapes';
import { FAMILIES } from '../../rules/registry';
import { useSnapshot } from '../app/phone';
import { go } from '../app/route';
import { run } from '../app/run';
import { useEdits } from '../app/useEdits';
import { Badge } from '../parts/Badge';
import { Button, SignButton } from '../parts/Button';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { Switch } from '../parts/Switch';
import { UndoButtons } from '../parts/UndoButtons';

export function CharactersScreen(): VNode {
  const snapshot = useSnapshot();
  const activeId = activeCharacter(snapshot)?.id;
  const players = charactersOf(snapshot, 'player');

  const group = (title: string, characters: Character[]): VNode | false =>
    characters.length > 0 && (
      <Card title={title}>
        <ul class="list">
          {characters.map((character) => (
            <CharacterRow
              key={character.id}
              stored={character}
              isActive={character.id === activeId}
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
    <Screen title="Characters" corner={<UndoButtons of={LISTS.characters} />} dock={dock}>
      {players.length === 0 && (
        <p class="card">Nobody lives on this phone yet. Add a character below.</p>
      )}
      {group('On this phone', players)}
      {group('On their players’ phones', charactersOf(snapshot, 'guest'))}
      {group('NPC templates', charactersOf(snapshot, 'template'))}
    </Screen>
  );
}

function CharacterRow({ stored, isActive }: { stored: Character; isActive: boolean }): VNode {
  const [character, edit] = useEdits(stored, { kind: 'characters', list: LISTS.characters });
  const [isOpen, setOpen] = useState(false);
  const { id, kind, sheet } = character;
  const portrait = portraitOf(useSnapshot(), id);
  const open = (): void => {
    if (kind === 'player') run({ type: 'switchTo', id }, () => go('play'));
    else go(`sheet/${id}`);
  };
  const copyAs = (as: 'player' | 'template'): unknown =>
    run({ type: 'copyCharacter', id, kind: as });
  const facts = [
    isActive && 'In Play',
    FAMILIES[sheet.family].name,
    character.party && 'standing party',
  ];
  return (
    <li>
      <Badge
        name={nameOf(character)}
        side={kind === 'template' ? 'npc' : 'player'}
        portrait={portrait}
      />
      <button type="button" class="item" onClick={open}>
        <b>{nameOf(character)}</b> <span class="note">{listed(...facts)}</span>
      </button>
      <SignButton sign="⋯" name={`Manage ${nameOf(character)}`} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="drawer">
          <div class="buttons">
            <Button onClick={() => go(`sheet/${id}`)}>Edit</Button>
            <Button onClick={() => copyAs(kind === 'template' ? kind : 'player')}>Copy</Button>
            {kind !== 'template' && (
              <Button onClick={() => copyAs('template')}>Make a template</Button>
            )}
            <Button onClick={() => run({ type: 'deleteCharacter', id })}>Delete</Button>
          </div>
          {kind !== 'template' && (
            <Switch
              label="In the standing party"
              on={character.party}
              onChange={(party) => edit('Edited the party', (old) => ({ ...old, party }))}
            />
          )}
        </div>
      )}
    </li>
  );
}
