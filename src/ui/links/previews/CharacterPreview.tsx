import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../../game/character';
import type { Standing } from '../../../game/history';
import {
  OLD_CHARACTER,
  previewCharacter,
  type SharedCharacter,
  type CharacterPreview as View,
} from '../../../game/links/characters';
import { Refusal } from '../../../game/refusal';
import { DAMAGE_RULES } from '../../../rules/registry';
import { Button } from '../../parts/Button';
import { Card } from '../../parts/Card';
import { Switch } from '../../parts/Switch';
import { DifferenceList } from '../DifferenceList';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

const NO_NEWS = {
  same: 'This phone already has this character, just as it is here.',
  older: OLD_CHARACTER,
};

const TABLE_NEWS: Partial<Record<Standing, string>> = {
  newer: 'The link’s rules are later than this phone’s.',
  older: 'This phone’s rules are later than the link’s.',
  diverged: 'The rules have been changed both on this phone and on theirs.',
};

export function CharacterPreview({ shared }: { shared: SharedCharacter }): VNode {
  const view = usePreview((snapshot) => previewCharacter(snapshot, shared));
  if (view instanceof Refusal) return <Declined title={nameOf(shared)} message={view.message} />;
  return <Offer character={shared} view={view} />;
}

function Offer({ character, view }: { character: SharedCharacter; view: View }): VNode {
  const { standing, held, tableNews, differences } = view;
  const [takesTable, setTakesTable] = useState(tableNews?.standing === 'newer');
  const title = nameOf(character);
  const isPlayer = character.kind === 'player';
  const home = isPlayer ? 'play' : 'characters';
  const answer = { character, takesTable };
  const take = (asCopy: boolean): void =>
    accept({ type: 'takeCharacter', ...answer, asCopy }, home);
  const keep = (): void => accept({ type: 'keepCharacter', ...answer }, home);
  const copyButton = <Button onClick={() => take(true)}>Add as a copy</Button>;
  const isStale = standing === 'same' || standing === 'older';
  if (isStale && (!tableNews || tableNews.standing === 'older')) {
    return (
      <Declined title={title} message={NO_NEWS[standing]}>
        {copyButton}
      </Declined>
    );
  }

  const buttons = (): VNode => {
    if (!held)
      return (
        <Button look="primary" onClick={() => take(false)}>
          Add
        </Button>
      );
    if (isStale)
      return (
        <Button look="primary" disabled={!takesTable} onClick={keep}>
          Take the rules
        </Button>
      );
    return (
      <>
        <Button onClick={keep}>Keep mine</Button>
        <Button onClick={() => take(false)}>Take theirs</Button>
      </>
    );
  };
  const rules = DAMAGE_RULES[character.table.damage].name;
  const subtitle = `${isPlayer ? 'A character' : 'An NPC template'} · ${rules}`;
  return (
    <Preview title={title} subtitle={subtitle} buttons={buttons()}>
      {held && <p class="card">{isStale ? NO_NEWS[standing] : newsOf(held, standing)}</p>}
      {!isStale && (
        <Changes
          title={held ? 'Taking theirs would change' : 'New to this phone'}
          differences={differences}
        />
      )}
      {tableNews && (
        <Card title={`The rules of ${nameOf(character.table)}`}>
          <p>{TABLE_NEWS[tableNews.standing]}</p>
          <DifferenceList differences={tableNews.differences} />
          <Switch label="Take the link’s rules" on={takesTable} onChange={setTakesTable} />
        </Card>
      )}
      {held ? copyButton : <p class="note">Your other characters stay as they are.</p>}
    </Preview>
  );
}

function newsOf(held: Character, standing: Standing): string {
  const name = nameOf(held);
  if (held.kind === 'guest') {
    return `You keep a tally of ${name}. Taking the whole sheet makes it one of this phone’s own characters.`;
  }
  return standing === 'diverged'
    ? `${name} has been changed both on this phone and on theirs. Either answer drops the other’s changes; a copy keeps both.`
    : `This phone has ${name} too, and the link’s copy has changes that it lacks.`;
}
