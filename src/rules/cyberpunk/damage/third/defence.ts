import { bonusesTo } from '../../../common/effects';
import type { Panel } from '../../../contracts/scene';
import type { Table } from '../../../contracts/table';
import { d10, type Roll } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral } from '../../../core/numbers';
import { chosen } from '../../../core/option';
import { type Figure, figure } from '../../../core/shapes';
import { named, plus, sum, term, type Working } from '../../../core/workings';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { senseTerms, skillTerms } from '../../sheet/skills';
import { reaction } from '../../sheet/stats';
import { FULL_DEFENCE } from './options';
import { isDown, woundPenalty, woundsOf } from './wounds';

const STANCES = [
  { id: 'unaware', label: 'Unaware' },
  { id: 'alert', label: 'Alert' },
  { id: 'defending', label: 'Full defence' },
] as const;

export type Stance = (typeof STANCES)[number]['id'];

/** The difficulty to be hit. In full defence a d10 is still to be added. */
export interface Defence {
  fixed: Working;
  addsDie: boolean;
}

export function defenceOf(fighter: CyberpunkFighter, stance: Stance, table: Table): Defence {
  const base = sum('Difficulty', reaction(fighter), ...bonusesTo(fighter, 'defence'));
  const dodge = skillTerms(fighter, 'dodge');
  // Or a solo could be harder to hit unconscious than awake.
  const sense = isDown(woundsOf(fighter)) ? [] : senseTerms(fighter);
  if (stance === 'unaware') return { fixed: plus(base, ...sense), addsDie: false };
  if (stance === 'alert') return { fixed: plus(base, ...dodge), addsDie: false };
  const dodging = chosen(table, FULL_DEFENCE) === 'dodge' ? plus(base, ...dodge) : base;
  return { fixed: plus(dodging, woundPenalty(fighter)), addsDie: true };
}

/** Named so that nobody reads it out while a die is still to come. */
export function shownDefence({ fixed, addsDie }: Defence): Working {
  return addsDie ? named('Difficulty, before the d10', fixed) : fixed;
}

export function rollDifficulty(defence: Defence, roll: Roll): Working {
  const { fixed, addsDie } = defence;
  if (!addsDie) return fixed;
  const face = roll({ ...d10('Full defence'), aside: () => ({ working: shownDefence(defence) }) });
  return plus(fixed, term('d10', face));
}

export function chooseStance(form: Form, defender: CyberpunkFighter | undefined): Stance {
  if (defender && isDown(woundsOf(defender))) return 'unaware';
  const initial = defender?.place.defending ? 'defending' : 'alert';
  return form.choose({ id: 'stance', label: 'Stance', choices: STANCES, initial }).id;
}

export function defenceFigures(fighter: CyberpunkFighter, table: Table): Figure[] {
  const stances = isDown(woundsOf(fighter)) ? STANCES.slice(0, 1) : STANCES;
  return stances.map(({ id, label }) => {
    const { fixed, addsDie } = defenceOf(fighter, id, table);
    const shown = figure(fixed, label);
    return addsDie ? { ...shown, text: `${numeral(fixed.value)} + d10` } : shown;
  });
}

export function defencePanel({ actor, table }: CyberpunkScene): Panel {
  const figures = defenceFigures(actor, table);
  const [unaware, alert = unaware, defending = alert] = figures;
  const isDefending = actor.place.defending;
  const now = isDefending ? defending : alert;
  return {
    title: 'To be hit',
    headline: now && { ...now, label: 'To be hit' },
    note: isDefending ? 'in full defence until your next action or turn' : 'before range',
    figures,
  };
}
