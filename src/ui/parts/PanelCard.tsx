import type { VNode } from 'preact';
import type { Action } from '../../rules/contracts/action';
import type { Panel } from '../../rules/contracts/scene';
import { ActionButtons } from './ActionButton';
import { Card } from './Card';
import { Figures } from './Figures';
import { Steps } from './Steps';

export function PanelCard({ actorId, panel }: { actorId: string; panel: Panel }): VNode | null {
  const { steps = [], figures = [], lines = [], actions = [] } = panel;
  if ([steps, figures, lines, actions].flat().length === 0) return null;
  return (
    <Card title={panel.title} note={panel.note}>
      {steps.length > 0 && <Steps steps={steps} />}
      {figures.length > 0 && <Figures figures={figures} />}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {actions.length > 0 && <ActionButtons actorId={actorId} actions={actions} />}
    </Card>
  );
}

/** A panel less the actions that are on screen already. */
export function without(panel: Panel, shown: Action[]): Panel {
  const isShown = ({ id }: Action): boolean => shown.some((other) => other.id === id);
  return { ...panel, actions: (panel.actions ?? []).filter((action) => !isShown(action)) };
}
