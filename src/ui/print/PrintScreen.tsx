import type { VNode } from 'preact';
import { FRESH } from '../../rules/condition';
import type { Scene } from '../../rules/scene';
import { snapshotOfCharacter } from '../../store/backup';
import { readShown } from '../../store/scenes';
import { goBack, type ScreenProps } from '../app/route';
import { useLive } from '../app/useLive';
import { SaveButtons } from '../backup/SaveButtons';
import { Missing } from '../characters/Missing';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { Paper } from './Paper';
import './print.css';

export function PrintScreen({ route }: ScreenProps): VNode | null {
  const view = useLive(async (reader) => {
    const scene = (await readShown(reader, route.parts[0]))?.scene;
    const character = scene && (await reader.get('characters', scene.actor.id));
    return { scene, snapshot: character && (await snapshotOfCharacter(reader, character)) };
  });
  if (!view) return null;
  if (!view.scene || !view.snapshot) return <Missing route={route} />;

  const { actor } = view.scene;
  const dock = (
    <div class="buttons main">
      <Button onClick={() => goBack(`sheet/${actor.id}`)}>Back</Button>
      <Button look="primary" onClick={() => print()}>
        Print
      </Button>
    </div>
  );
  return (
    <Screen title={actor.name} subtitle="Print or export" dock={dock}>
      <Card title="As a file" note="Import reads it on any phone">
        <SaveButtons snapshot={view.snapshot} noun="file" />
      </Card>
      <Paper scene={rested(view.scene)} />
    </Screen>
  );
}

/** Unhurt, loaded and out of any fight, so that every track is there to be pencilled in. */
function rested({ table, damage, order, actor }: Scene): Scene {
  const fresh = { ...actor, condition: FRESH, stood: undefined };
  return { table, damage, order, actor: fresh, fighters: [fresh] };
}
