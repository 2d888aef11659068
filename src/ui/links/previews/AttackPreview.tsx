import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Attack,
  previewAttack,
  struckBy,
  type AttackPreview as View,
} from '../../../game/links/attacks';
import { Refusal } from '../../../game/refusal';
import { dashboardOf } from '../../../rules/common/dashboard';
import { DAMAGE_RULES } from '../../../rules/registry';
import { ActionFlow } from '../../action/ActionFlow';
import { replaceWith } from '../../app/route';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { Declined, Preview, usePreview } from './Preview';

const TITLE = 'An attack';

export function AttackPreview({ attack }: { attack: Attack }): VNode {
  const view = usePreview((snapshot) => previewAttack(snapshot, attack));
  const [targetId, setTargetId] = useState<string>();
  if (targetId) return <Resolving attack={attack} targetId={targetId} />;
  if (view instanceof Refusal) return <Declined title={TITLE} message={view.message} />;
  return <Incoming attack={attack} view={view} onTake={setTargetId} />;
}

interface IncomingProps {
  attack: Attack;
  view: View;
  onTake: (targetId: string) => void;
}

function Incoming({ attack, view, onTake }: IncomingProps): VNode {
  const [chosenId, setChosenId] = useState(view.likeliestId);
  const chosen = view.targets.find(({ id }) => id === chosenId);
  const targetName = attack.target?.name || chosen?.name;
  const take = (
    <Button look="danger" disabled={!chosen} onClick={() => onTake(chosen?.id ?? '')}>
      Take the hit
    </Button>
  );
  return (
    <Preview title={TITLE} subtitle={DAMAGE_RULES[attack.rules].name} buttons={take}>
      <section class="card lead">
        <h2>
          {attack.by ?? 'Someone'} attacks {targetName}
        </h2>
        {attack.words && <p>{attack.words}</p>}
      </section>
      {(view.targets.length > 1 || !view.likeliestId) && (
        <Choices
          label="Who is attacked?"
          titled
          choices={view.targets.map(({ id, name }) => ({ id, label: name }))}
          value={chosenId ?? ''}
          onChange={setChosenId}
        />
      )}
      <p class="note">
        Nothing is marked until the last die. If it was called out and marked already, close this.
      </p>
    </Preview>
  );
}

function Resolving({ attack, targetId }: { attack: Attack; targetId: string }): VNode {
  const situation = usePreview((snapshot) => struckBy(snapshot, attack, targetId));
  if (situation instanceof Refusal) return <Declined title={TITLE} message={situation.message} />;
  const { scene, encounter } = situation;
  const isInFight = encounter !== undefined || scene.actor.kind === 'npc';
  return (
    <ActionFlow
      scene={scene}
      action={dashboardOf(scene).takeHit}
      given={attack.values}
      intentOf={(hit) => ({ type: 'takeAttack', attack, hit })}
      onClose={() => replaceWith(isInFight ? 'fight' : `play/${targetId}`)}
    />
  );
}
