import type { Calculator } from '../../contracts/guide';
import { sum, type Term, term } from '../../core/workings';
import type { FuzionRules } from '../scene';
import { plainTarget } from '../sheet/blank';
import { LIMITS } from '../sheet/sheet';
import { chooseBlowKind } from '../sheet/weapons';
import { NO_COVER } from './cover';
import { oddsOf } from './odds';

/** The odds of one attack under any of the damage systems, from a few numbers. */
export function oneAttack(rules: FuzionRules): Calculator {
  const calculate: Calculator['calculate'] = (form, table) => {
    const ask = (
      id: string,
      label: string,
      limits: { min: number; max: number },
      initial: number,
    ): Term => term(label, form.number({ id, label, ...limits, initial }));
    const kind = chooseBlowKind(form, 'Weapon');
    const rating = {
      stat: ask('stat', 'The skill’s stat', LIMITS.stat, 6),
      skill: ask('skill', 'Skill', LIMITS.level, 5),
      modifiers: [ask('modifiers', 'Modifiers', LIMITS.modifier, 0)],
    };
    const blow = { kind, dc: sum('DC', ask('dc', 'DC', LIMITS.dc, 4)), cover: NO_COVER };
    const stance = {
      label: 'Evading',
      stat: ask('dex', 'Their DEX', LIMITS.stat, 5),
      skill: ask('evade', 'Their Evade', LIMITS.level, 3),
      modifiers: [],
      rolls: false,
      rollModifiers: [],
    };
    const kd = ask('kd', 'KD', LIMITS.kd, 8);
    const target = plainTarget(ask('body', 'BODY', LIMITS.stat, 5).value, kd.value);

    const method = rules.method(kind, table);
    const bonus = method.attackValue(rating);
    const defence = method.defence(stance, target);
    return {
      odds: oddsOf({ method, bonus, blow, defence, target }, rules, table),
      workings: [bonus, defence.fixed],
      verdict: method.rollNeeded(bonus.value, defence.fixed.value + method.marginToHit),
      notes: [
        'The target is unhurt, with that KD all over and CON equal to BODY. Dropped means unconscious, dying or dead.',
        ...method.notes({ ratings: [rating, stance], dc: blow.dc.value, target }),
      ],
    };
  };
  return { title: 'One attack', calculate };
}
