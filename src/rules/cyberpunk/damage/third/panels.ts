import { type Action, instant } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Panel } from '../../../contracts/scene';
import { figure } from '../../../core/shapes';
import type { CyberpunkScene } from '../../scene';
import { LOCATION_NAMES, layersAt } from '../../sheet/armour';
import { LOCATIONS, type SkillId } from '../../sheet/sheet';
import { skillTerms } from '../../sheet/skills';
import { btm, reaction } from '../../sheet/stats';
import { planCheck, skillRoll } from '../../skill-roll';
import { armourActions, limbActions } from '../by-hand';
import { armourValue } from './armour-value';
import { defencePanel } from './defence';
import { heal, switchStunned } from './recovery';

export function panels(scene: CyberpunkScene): Panel[] {
  const { actor, table } = scene;
  const armour = LOCATIONS.map((at) =>
    figure(armourValue(layersAt(actor, at), table), LOCATION_NAMES[at]),
  );
  return [
    defencePanel(scene),
    {
      title: 'Armour',
      isArmour: true,
      note: `AV by location · BTM ${btm(actor).value}`,
      figures: armour,
      actions: armourActions(actor),
    },
    {
      title: 'Actions',
      actions: [
        fullDefence(scene),
        skillRoll(scene),
        reactionRoll(scene, 'dive', 'Dive for cover', 'athletics'),
        reactionRoll(scene, 'awareness', 'Combat Awareness', 'awareness'),
        scene.damage.stunSave(scene),
      ],
    },
    {
      title: 'Recovery',
      note: 'first aid waits for Downtime',
      actions: [heal(actor), switchStunned(actor), ...limbActions(actor)],
    },
  ];
}

function fullDefence(scene: CyberpunkScene): Action {
  const { actor, order } = scene;
  if (actor.place.defending) {
    const changed = [withPlace(actor, { defending: false })];
    return instant('defend', 'Stop defending', () => ({ summary: 'Stopped defending', changed }));
  }
  const price = order.price(scene, { kind: 'other' });
  const action = instant('defend', 'Defend fully', () => ({
    summary: 'Full defence',
    changed: [withPlace(price.pay(actor), { defending: true })],
    clock: price.clock,
  }));
  return { ...action, note: price.note, needs: 'consciousness', refusal: price.refusal };
}

function reactionRoll(scene: CyberpunkScene, id: string, label: string, skillId: SkillId): Action {
  const { actor } = scene;
  return {
    id,
    label,
    needs: 'consciousness',
    isAnyTime: true,
    plan: (form) => planCheck(scene, form, label, reaction(actor), ...skillTerms(actor, skillId)),
  };
}
