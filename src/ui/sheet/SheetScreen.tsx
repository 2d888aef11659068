import type { VNode } from 'preact';
import { shownScene } from '../../game/scenes';
import { portraitOf } from '../../game/snapshot';
import { listed } from '../../rules/core/shapes';
import { DAMAGE_RULES } from '../../rules/registry';
import { useSnapshot } from '../app/phone';
import type { ScreenProps } from '../app/route';
import { Missing } from '../characters/Missing';
import { Badge } from '../parts/Badge';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { SheetBody } from './SheetBody';
import { SheetFoot } from './SheetFoot';

export function SheetScreen({ route }: ScreenProps): VNode {
  const snapshot = useSnapshot();
  const scene = shownScene(snapshot, route.parts[0]);
  if (!scene) return <Missing route={route} />;
  const { id, name, kind, sheet } = scene.actor;
  const reputation = sheet.family === 'cyberpunk' ? sheet.reputation : 0;
  const side = kind === 'npc' ? 'npc' : 'player';
  return (
    <Screen
      key={id}
      title={name}
      subtitle={listed(
        sheet.role,
        reputation > 0 && `Rep ${reputation}`,
        DAMAGE_RULES[scene.table.damage].name,
      )}
      badge={<Badge name={name} side={side} portrait={portraitOf(snapshot, id)} />}
      corner={<UndoButtons of={id} />}
      dock={<SheetFoot fighter={scene.actor} />}
    >
      <SheetBody scene={scene} />
    </Screen>
  );
}
