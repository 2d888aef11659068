import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf, type StoredTable } from '../../../game/character';
import { previewTable } from '../../../game/links/tables';
import { Refusal } from '../../../game/refusal';
import { Button } from '../../parts/Button';
import { Switch } from '../../parts/Switch';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

export function TablePreview({ table }: { table: StoredTable }): VNode {
  const view = usePreview((snapshot) => previewTable(snapshot, table));
  const [moves, setMoves] = useState(true);
  const title = nameOf(table);
  if (view instanceof Refusal) return <Declined title={title} message={view.message} />;

  const { standing, isKnown, mover, differences } = view;
  if (standing === 'same' && !mover) {
    return <Declined title={title} message="This phone already has these rules." />;
  }
  const home = `table/${table.id}`;
  const take = (): void =>
    accept({ type: 'takeTable', table, moverId: moves ? mover?.id : undefined }, home);
  const buttons =
    isKnown && standing !== 'same' ? (
      <>
        <Button onClick={() => accept({ type: 'keepTable', table }, home)}>Keep mine</Button>
        <Button onClick={take}>Take theirs</Button>
      </>
    ) : (
      <Button look="primary" onClick={take}>
        Use these rules
      </Button>
    );
  return (
    <Preview title={title} subtitle="A table’s rules and charts" buttons={buttons}>
      {standing === 'older' && (
        <p class="alert" role="alert">
          This link is old: these rules have been changed on this phone since. Taking theirs goes
          back.
        </p>
      )}
      {standing === 'diverged' && (
        <p class="card">These rules have been changed both on this phone and on theirs.</p>
      )}
      <Changes
        title={isKnown || mover ? 'What would change' : 'New to this phone'}
        differences={differences}
      />
      {mover && (
        <div class="card">
          <Switch label={`Move ${nameOf(mover)} to this table`} on={moves} onChange={setMoves} />
        </div>
      )}
    </Preview>
  );
}
