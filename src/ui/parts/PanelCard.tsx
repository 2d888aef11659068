import type { VNode } from 'preact';
import type { Panel } from '../../rules/contracts/scene';
import { ActionButtons } from './ActionButton';
import { Card } from './Card';
import { Figures } from './Figures';

export function PanelCard({ actorId, panel }: { actorId: string; panel: Panel }): VNode {
  const { steps = [], figures = [], lines = [], actions = [] } = panel;
  return (
    <Card title={panel.title} note={panel.note}>
      {steps.length > 0 && (
        <ol class="steps">
          {steps.map(({ text, state }, index) => (
            <li key={index} class={state}>
              {text}
              {state !== 'later' && (
                <small class={state === 'spent' ? 'unseen' : ''}> {state}</small>
              )}
            </li>
          ))}
        </ol>
      )}
      {figures.length > 0 && <Figures figures={figures} />}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {actions.length > 0 && <ActionButtons actorId={actorId} actions={actions} />}
    </Card>
  );
}
