import type { Roll } from '../../../core/dice';
import { numeral } from '../../../core/numbers';
import { named, plus, term, type Working } from '../../../core/workings';
import { rollSave } from '../../check';
import type { SaveBases } from '../../sheet/stats';
import type { ClassicWounds } from './stored';
import { isDead, MORTAL, stateAt, stateName } from './wounds';

/** The death save for a lost limb takes no account of the wound state. */
export type SaveKind = 'death' | 'limb' | 'stun';

export interface Saves {
  wounds: ClassicWounds;
  rolled: { number: Working; passed: boolean; die: string; words: string }[];
  luckSpent: number;
}

/** Says how much Luck goes on a save, out of what `spent` has left. */
export type LuckChoice = (number: Working, spent: number) => number;

export function saveNumber(kind: SaveKind, bases: SaveBases, damage: number): Working {
  if (kind === 'limb') return bases.death;
  const state = stateAt(damage);
  if (kind === 'stun') return plus(bases.stun, term(stateName(damage), -state));
  return plus(bases.death, term(stateName(damage), -Math.max(0, state - MORTAL)));
}

/** The saves that one attack's wounds call for at once. */
export function savesAfterWound(wounds: ClassicWounds, lostLimb: boolean): SaveKind[] {
  const kinds: SaveKind[] = lostLimb ? ['limb'] : [];
  return wounds.stunned ? kinds : [...kinds, 'stun'];
}

/** Each save's number, named with its die: a list of several fighters' rolls keeps no other words. */
export function saveWorkings({ rolled }: Saves): Working[] {
  return rolled.map(({ number, passed, die }) =>
    named(`${number.label} (${passed ? 'passed' : 'failed'}: ${die})`, number),
  );
}

/** The dead roll no more. */
export function rollSaves(
  roll: Roll,
  kinds: SaveKind[],
  { bases, wounds }: { bases: SaveBases; wounds: ClassicWounds },
  chooseLuck: LuckChoice = () => 0,
): Saves {
  const saves: Saves = { wounds, rolled: [], luckSpent: 0 };
  for (const kind of kinds) {
    if (isDead(saves.wounds)) break;
    const unaided = saveNumber(kind, bases, wounds.damage);
    const luck = chooseLuck(unaided, saves.luckSpent);
    const number = plus(unaided, term('Luck', luck));
    const { passed, words } = rollSave(roll, number);
    const needs = `${number.label} needs ${numeral(number.value)} or under`;
    saves.rolled.push({ number, passed, die: words, words: `${needs}: ${words}` });
    saves.luckSpent += luck;
    saves.wounds = { ...saves.wounds, [kind === 'stun' ? 'stunned' : 'killed']: !passed };
  }
  return saves;
}
