import { overall, remembering, spread, walk } from '../../core/odds';
import { type Chance, canAct } from '../../core/shapes';
import type { Working } from '../../core/workings';
import type { Table } from '../../table';
import type { Blow, Defence, FuzionFighter, FuzionRules, Method } from '../scene';
import { rollDefence } from './opposed';

export interface Duel {
  method: Method;
  bonus: Working;
  blow: Blow;
  defence: Defence;
  /** Undefined where only the defence is known. */
  target: FuzionFighter | undefined;
}

/** Exact odds. The roll and the injury are walked apart, and combined by the margin. */
export function oddsOf(duel: Duel, rules: FuzionRules, table: Table): Chance[] {
  const { method, bonus, blow, defence, target } = duel;
  const margins = spread(
    (roll) => method.rollAttack(roll, bonus).value - rollDefence(roll, table, defence).value,
  );
  const onAHit = (chanceGiven: (margin: number) => number): number =>
    overall(margins, (margin) => (margin < method.marginToHit ? 0 : chanceGiven(margin)));
  const toHit = { label: 'To hit', chance: onAHit(() => 1) };
  if (!target) return [toHit];

  const injuriesAt = remembering((margin: number) => {
    const chances = { hurt: 0, dropped: 0 };
    walk(
      (roll) => method.injure(target, blow, margin, roll),
      ({ fighter, hurt }, chance) => {
        if (!hurt) return;
        chances.hurt += chance;
        if (!canAct(rules.status(fighter, table))) chances.dropped += chance;
      },
    );
    return chances;
  });
  const injuries: typeof injuriesAt = (margin) => injuriesAt(method.margin ? margin : 0);
  return [
    toHit,
    { label: 'To wound', chance: onAHit((margin) => injuries(margin).hurt) },
    { label: 'To drop', chance: onAHit((margin) => injuries(margin).dropped) },
  ];
}
