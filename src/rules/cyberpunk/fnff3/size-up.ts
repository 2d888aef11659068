import type { Form } from '../../core/form';
import { sum, term } from '../../core/workings';
import type { Table } from '../../table';
import type { Aim } from '../aim';
import { plainVictim, type Victim, victimOf } from './damage';
import { chooseStance, type Defence, defenceOf } from './defence';
import { armourValue } from './penetration';

/** What is known of the target: everything, a few learned numbers, or nothing. */
export function sizeUp(aim: Aim, form: Form, table: Table): { defence?: Defence; victim?: Victim } {
  const { fighter, who } = aim.target;
  const stance = chooseStance(form, fighter);
  if (fighter) {
    return {
      defence: defenceOf(fighter, stance, table),
      victim: victimOf(fighter, aim.coverSp, table),
    };
  }

  // Each name on a joined board keeps its own learned numbers.
  const learned = (
    id: string,
    label: string,
    min: number,
    max: number,
    place: 'chip' | 'more',
  ): number | undefined =>
    form.optionalNumber({
      id: `${id}-${who?.id ?? 'anyone'}`,
      label,
      min,
      max,
      place,
      remember: true,
    });
  const addsDie = stance === 'defending';
  const difficulty = learned(
    stance,
    addsDie ? 'Difficulty, before their d10' : 'Difficulty',
    0,
    99,
    'chip',
  );
  if (difficulty === undefined) return {};
  const defence = { fixed: sum('Difficulty', term('As learned', difficulty)), addsDie };
  const av = learned('av', 'Their AV', 0, 99, 'more');
  const btm = learned('btm', 'Their BTM', -5, 5, 'more');
  const body = learned('body', 'Their BODY', 1, 30, 'more');
  if (av === undefined || btm === undefined || body === undefined) return { defence };
  return { defence, victim: plainVictim(behindCover(av, aim.coverSp, table), btm, body) };
}

function behindCover(av: number, coverSp: number, table: Table): number {
  return armourValue([term('Cover', coverSp), term('Armour', av * 5)], table).value;
}
