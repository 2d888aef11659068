import { type Named, opponentsUp } from '../../../common/target';
import type { Action, Plan } from '../../../contracts/action';
import { spoken } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral } from '../../../core/numbers';
import { rollDefence } from '../../attack/opposed';
import type { FuzionScene } from '../../scene';
import { chooseBlowKind } from '../../sheet/weapons';
import { guardBy, paidReactions } from './reactions';

/** For a player on their own phone, who rolls the defence and is told whether it worked. */
export function defendAnother(scene: FuzionScene): Action {
  const { actor, damage, table } = scene;
  const plan = (form: Form): Plan => {
    const kind = chooseBlowKind(form, 'Against');
    const choices = paidReactions(kind !== 'firearm');
    const reaction = form.choose({ id: 'stance', label: 'Reaction', choices });
    const aid = guardBy(scene, form, actor, reaction, chooseAttacker(scene, form));
    const unarmoured = { ...actor, sheet: { ...actor.sheet, armour: [] } };
    const defence = damage.method(kind, table).defence(aid, unarmoured);
    return {
      notes: [...aid.notes, 'Say your total. Your friend enters it under More, Who reacts.'],
      workings: [defence.fixed],
      resolve(roll) {
        const total = rollDefence(roll, table, defence);
        const summary = `${total.label} ${numeral(total.value)}, in aid of another`;
        const missed = roll({
          ...spoken(`Did the attack miss ${numeral(total.value)}?`, 0, 1, [0, 1]),
          name: (answer) => (answer ? 'It missed' : 'It hit'),
          aside: () => ({ working: total }),
        });
        return { ...aid.settle(missed === 1), summary, workings: [total] };
      },
    };
  };
  return { id: 'aid', label: 'Defend another', isAnyTime: true, plan };
}

/** The riposte is against them alone. A lone phone knows of nobody. */
function chooseAttacker(scene: FuzionScene, form: Form): Named | undefined {
  const choices = opponentsUp(scene).map(({ id, name }) => ({ id, name, label: name }));
  return choices.length > 0 ? form.choose({ id: 'target', label: 'Attacker', choices }) : undefined;
}
