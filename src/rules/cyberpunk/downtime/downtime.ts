import { readinessPanel, renewal } from '../../common/downtime';
import { withCondition } from '../../contracts/fighter';
import type { Panel } from '../../contracts/scene';
import { withLimbsMended } from '../cyberware/limb-damage';
import type { CyberpunkScene } from '../scene';
import { restocked } from '../sheet/spares';
import { withWeaponsMended } from '../sheet/trouble';
import { healingPanel } from './healing';
import { improvementPanel } from './improvement';
import type { Patient } from './patient';
import { reputationPanel } from './reputation';

export function downtimePanels(scene: CyberpunkScene, patient: Patient): Panel[] {
  const { actor } = scene;
  const mended = withWeaponsMended(withLimbsMended(withCondition(actor, { wear: {} })));
  const mend = renewal(actor, mended, {
    id: 'mend',
    label: 'Mend',
    note: 'all kit',
    done: 'Everything is mended',
    needless: 'Nothing needs mending.',
  });
  return [
    healingPanel(scene, patient),
    readinessPanel(scene, restocked(actor), mend),
    // A guest's IP stay on their own phone.
    ...(actor.kind === 'guest' ? [] : [improvementPanel(actor)]),
    reputationPanel(scene),
  ];
}
