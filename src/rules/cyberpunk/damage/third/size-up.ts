import { learned } from '../../../common/asking';
import { formOf } from '../../../common/target';
import type { Table } from '../../../contracts/table';
import type { Form } from '../../../core/form';
import { sum, term } from '../../../core/workings';
import type { Aim } from '../../attack/aim';
import { learnedBuild } from '../../attack/learned';
import { armourValue } from './armour-value';
import { plainVictim, type Victim, victimOf } from './damage';
import { chooseStance, type Defence, defenceOf } from './defence';
import { meleeGuard, raised } from './melee';

/** What is known of the target: everything, a few learned numbers, or nothing. */
export function sizeUp(aim: Aim, form: Form, table: Table): { defence?: Defence; victim?: Victim } {
  const { fighter, who } = aim.target;
  const stance = chooseStance(formOf(aim.target, form), fighter);
  if (fighter) {
    const guard = aim.band ? [] : meleeGuard(fighter, stance);
    return {
      defence: raised(defenceOf(fighter, stance, table), ...guard),
      victim: victimOf(fighter, aim.coverSp, table),
    };
  }

  const addsDie = stance === 'defending';
  const label = addsDie ? 'Difficulty, before their d10' : 'Difficulty';
  const difficulty = learned(form, who, { id: stance, label, min: 0, max: 99, place: 'chip' });
  if (difficulty === undefined) return {};
  const defence = { fixed: sum('Difficulty', term('As learned', difficulty)), addsDie };
  const build = learnedBuild(form, who, 'av');
  if (!build) return { defence };
  const av = behindCover(build.armour, aim.coverSp, table);
  return { defence, victim: plainVictim(av, build.btm, build.body) };
}

function behindCover(av: number, coverSp: number, table: Table): number {
  return armourValue([term('Cover', coverSp), term('Armour', av * 5)], table).value;
}
