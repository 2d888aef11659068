import { luckRequest } from '../../../common/asking';
import { spendLuck } from '../../../common/luck';
import { withPlace } from '../../../contracts/fighter';
import type { Table } from '../../../contracts/table';
import { limitsOf, type Roll } from '../../../core/dice';
import { percent } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import { chosen } from '../../../core/option';
import { named, plus, sum, term, type Working } from '../../../core/workings';
import { luck } from '../../channelling/power';
import { checkDice, rollCheck } from '../../check';
import type { FuzionFighter, Injury } from '../../scene';
import { resistance, statNow } from '../../sheet/stats';
import { DAZED } from './options';
import { isDazed, isDown } from './wounds';

const DAZED_BASE = 10;
const AS_GOOD_AS_MADE = 0.99;

/** Dice that cannot matter are not asked for. */
export function resistDazing(
  anyRoll: Roll,
  table: Table,
  fighter: FuzionFighter,
  dealt: Working,
): Pick<Injury, 'fighter' | 'details' | 'workings'> {
  const rule = chosen(table, DAZED);
  if (rule === 'off' || isDazed(fighter) || isDown(fighter)) {
    return { fighter, details: [], workings: [] };
  }
  const roll: Roll = (request) => anyRoll({ ...request, aside: () => ({ working: dealt }) });
  const difficulty = DAZED_BASE + dealt.value;
  const label = `Dazed roll, against ${difficulty}`;
  const base = rule === 'will' ? sum(label, statNow(fighter, 'WILL')) : resistance(fighter.sheet);
  const dice = limitsOf(checkDice(table, label));
  const shortfall = difficulty - base.value - dice.min;
  const points = offerLuck(roll, fighter, shortfall, (spent) =>
    chanceOf((any) => base.value + spent + any(checkDice(table, label)) >= difficulty),
  );
  const bonus = plus(named(label, base), term('Luck', points));
  const lucky = spendLuck(fighter, points);
  const dazed = withPlace(lucky, { dazed: true });
  if (points >= shortfall) {
    return { fighter: lucky, details: [`Not Dazed: no roll can miss ${difficulty}`], workings: [] };
  }
  if (bonus.value + dice.max < difficulty) {
    return { fighter: dazed, details: [`Dazed: no roll can reach ${difficulty}`], workings: [] };
  }
  const total = rollCheck(roll, table, label, bonus, difficulty);
  const holds = total.value >= difficulty;
  const verdict = holds ? 'Not Dazed' : 'Dazed, and loses the next action';
  return {
    fighter: holds ? lucky : dazed,
    details: [`${verdict}: ${total.value} against ${difficulty}`],
    workings: [total],
  };
}

/** Play is not stopped for an NPC's Luck, or for a roll that is as good as made. */
function offerLuck(
  roll: Roll,
  fighter: FuzionFighter,
  useful: number,
  chanceWith: (points: number) => number,
): number {
  if (fighter.kind === 'npc' || chanceWith(0) > AS_GOOD_AS_MADE) return 0;
  const max = Math.min(useful, luck(fighter.sheet).value - fighter.condition.luckSpent);
  if (max <= 0) return 0;
  return roll(
    luckRequest(max, {
      hint: 'chance not to be Dazed',
      caption: (points) => percent(chanceWith(points)),
    }),
  );
}
