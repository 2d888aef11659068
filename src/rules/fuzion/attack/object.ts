import { fire } from '../../common/magazine';
import type { Action, Plan } from '../../contracts/action';
import type { Form } from '../../core/form';
import type { Working } from '../../core/workings';
import { hindrance, paying } from '../order/time';
import type { FuzionScene } from '../scene';
import { chooseWeapon, nameOf, outOfRounds, rushedDc } from '../sheet/weapons';

export interface Breakage {
  summary: string;
  workings: Working[];
}

/** An attack on a thing that does not evade. `breakage` says what a blow of that DC does to it. */
export function strikeObject(
  scene: FuzionScene,
  breakage: (form: Form, dc: Working) => Breakage,
): Action {
  const { actor, order } = scene;
  const plan = (form: Form): Plan => {
    const weapon = chooseWeapon(actor, form);
    const price = order.attackPrice(scene, form);
    const { summary, workings } = breakage(form, rushedDc(weapon, price.rushed));
    const changed = [fire(paying(price, actor), weapon, 1)];
    return {
      subtitle: nameOf(weapon),
      refusal: outOfRounds(actor, weapon) ?? price.refusal,
      workings,
      resolve: () => ({ summary, workings, changed, clock: price.clock }),
    };
  };
  return {
    id: 'object',
    label: 'Hit an object',
    needs: 'consciousness',
    refusal: hindrance(scene),
    plan,
  };
}
