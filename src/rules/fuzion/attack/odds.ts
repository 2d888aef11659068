import { withPlace } from '../../contracts/fighter';
import type { Table } from '../../contracts/table';
import { overall, remembering, rememberingLast, type Spread, spread, walk } from '../../core/odds';
import { type Chance, canAct } from '../../core/shapes';
import { sum, term, type Working } from '../../core/workings';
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

/** All of the odds that a modifier leaves as they are. */
interface Groundwork {
  /** The attacker's dice, less any of the defender's. */
  swings: Spread<number>;
  injuriesAt(margin: number): { hurt: number; dropped: number };
}

const NOTHING = sum('', term('', 0));

const lastGroundwork = rememberingLast<Groundwork>();

/** Exact odds. The roll and the injury are walked apart, and combined by the margin. */
export function oddsOf(duel: Duel, rules: FuzionRules, table: Table): Chance[] {
  const { method, bonus, blow, defence, target } = duel;
  const facts = [rules, table, blow, defence.rolls, target];
  const { swings, injuriesAt } = lastGroundwork(facts, () => groundworkFor(duel, rules, table));

  const onAHit = (chanceGiven: (margin: number) => number): number =>
    overall(swings, (swing) => {
      const margin = bonus.value - defence.fixed.value + swing;
      return margin < method.marginToHit ? 0 : chanceGiven(margin);
    });
  const toHit = { label: 'To hit', chance: onAHit(() => 1) };
  if (!target) return [toHit];
  return [
    toHit,
    { label: 'To wound', chance: onAHit((margin) => injuriesAt(margin).hurt) },
    { label: 'To drop', chance: onAHit((margin) => injuriesAt(margin).dropped) },
  ];
}

function groundworkFor(duel: Duel, rules: FuzionRules, table: Table): Groundwork {
  const { method, blow, defence, target } = duel;
  const diceAlone = { ...defence, fixed: NOTHING };
  const swings = spread(
    (roll) => method.rollAttack(roll, NOTHING).value - rollDefence(roll, table, diceAlone).value,
  );

  const injuriesFrom = remembering((margin: number) => {
    const chances = { hurt: 0, dropped: 0 };
    if (!target) return chances;
    // The roll against being Dazed drops nobody, and one who is Dazed already does not make it.
    const dazed = withPlace(target, { dazed: true });
    walk(
      (roll) => method.injure(dazed, blow, margin, roll),
      ({ fighter, hurt }, chance) => {
        if (!hurt) return;
        chances.hurt += chance;
        if (!canAct(rules.status(fighter, table))) chances.dropped += chance;
      },
    );
    return chances;
  });
  const bandOf = (margin: number): number =>
    method.margin?.keys.findLast((lowest) => lowest <= margin) ?? 0;
  return { swings, injuriesAt: (margin) => injuriesFrom(bandOf(margin)) };
}
