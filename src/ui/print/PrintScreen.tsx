import type { VNode } from 'preact';
import { oneCharacter } from '../../exchange/backup/contents';
import { shownScene } from '../../game/scenes';
import { portraitOf } from '../../game/snapshot';
import type { Scene } from '../../rules/contracts/scene';
import { FRESH } from '../../rules/contracts/state';
import { newId } from '../../store/random';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { SaveButtons } from '../backup/SaveButtons';
import { Missing } from '../characters/Missing';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { Paper } from './Paper';
import './print.css';

export function PrintScreen({ route }: ScreenProps): VNode {
  const snapshot = useSnapshot();
  const scene = shownScene(snapshot, route.parts[0]);
  const character = scene && snapshot.characters.get(scene.actor.id);
  if (!scene || !character) return <Missing route={route} />;

  const { actor } = scene;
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
        <SaveButtons contents={oneCharacter(snapshot, character, newId())} noun="file" />
      </Card>
      <Paper scene={rested(scene)} portrait={portraitOf(snapshot, actor.id)} />
    </Screen>
  );
}

/** Unhurt, loaded and out of any fight, so that every track is there to be pencilled in. */
function rested({ table, damage, order, actor }: Scene): Scene {
  const fresh = { ...actor, condition: FRESH, place: {}, stood: undefined };
  return { table, damage, order, actor: fresh, fighters: [fresh] };
}
