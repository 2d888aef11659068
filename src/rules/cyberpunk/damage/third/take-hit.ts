import { givenOrAsked } from '../../../common/asking';
import { declareLuck, spendLuck } from '../../../common/luck';
import { seenAs } from '../../../common/target';
import type { Action, Outcome, Plan } from '../../../contracts/action';
import { type Roll, spoken } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral, range } from '../../../core/numbers';
import { plus, sum, term, type Working } from '../../../core/workings';
import { chooseCover } from '../../attack/cover';
import { chooseHits, precededBy } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import { chooseLocation } from '../../sheet/armour';
import { LIMITS } from '../../sheet/sheet';
import { chooseStance, defenceOf, rollDifficulty, shownDefence } from './defence';
import { meleeGuard } from './melee';
import { FULL_AUTO_NOTE, strikeFor, strikeWords } from './strike';
import { type Exposure, suffer } from './suffer';

const STARTS = [
  { id: 'pf', label: 'Final PF', note: '“PF 4, torso”' },
  { id: 'total', label: 'Attack total', note: '“25 after range”' },
];
const REACHES = [
  { id: 'ranged', label: 'From afar' },
  { id: 'melee', label: 'In melee' },
];
const TOTALS = { min: -99, max: 199 };

export function takeHit(scene: CyberpunkScene): Action {
  return {
    id: 'hit',
    label: 'Take a hit',
    plan(form) {
      const start = form.choose({ id: 'from', label: 'Start from', choices: STARTS });
      return start.id === 'pf' ? fromPf(scene, form) : fromTotal(scene, form);
    },
  };
}

function fromPf(scene: CyberpunkScene, form: Form): Plan {
  const askPf = pfField(form, 'PF');
  const exposure = chooseExposure(form);
  const hits = chooseHits(form);
  return {
    notes: hits > 1 ? [FULL_AUTO_NOTE] : [],
    resolve: (roll) => suffer(scene, { pf: askPf(roll), hits }, exposure, roll),
  };
}

function fromTotal(scene: CyberpunkScene, form: Form): Plan {
  const { table } = scene;
  const label = 'Attack total, after range';
  const given = form.optionalNumber({ id: 'total', label, ...TOTALS, place: 'given' });
  const askPf = pfField(form, 'Weapon PF, at that range');
  const stance = chooseStance(form, scene.actor);
  const { fixed, addsDie } = defenceOf(scene.actor, stance, table);
  const guard = meleeGuard(scene.actor, stance);
  const isMelee =
    guard.length > 0 &&
    form.choose({ id: 'reach', label: 'Attacked', choices: REACHES }).id === 'melee';
  const luck = addsDie ? declareLuck(scene, form) : term('Luck', 0);
  const defence = { fixed: plus(fixed, ...(isMelee ? guard : []), luck), addsDie };
  const actor = spendLuck(scene.actor, luck.value);
  const exposure = chooseExposure(form);
  const autoRounds = form.optionalNumber({
    id: 'rounds',
    label: 'Full auto rounds',
    min: 1,
    max: LIMITS.rounds.max,
    place: 'more',
  });

  const resolve = (roll: Roll): Outcome => {
    const lowestHit = defence.fixed.value;
    const likely = range(lowestHit, lowestHit + 13);
    const total = given ?? roll(spoken(label, TOTALS.min, TOTALS.max, likely));
    const difficulty = rollDifficulty(defence, roll);
    const versus = `${numeral(total)} against ${numeral(difficulty.value)}`;
    const margin = total - difficulty.value;
    const strike = margin >= 0 && strikeFor({ pf: askPf(roll), autoRounds }, margin, table);
    if (!strike) {
      const changed = luck.value > 0 ? [actor] : [];
      return {
        summary: `Missed: ${versus}`,
        workings: [difficulty],
        changed,
        seen: seenAs(actor, 'miss'),
      };
    }

    const wound = suffer({ ...scene, actor }, strike, exposure, roll);
    return precededBy(`${versus}: hit, ${strikeWords(strike)}`, [difficulty, strike.pf], wound);
  };
  return { notes: autoRounds ? [FULL_AUTO_NOTE] : [], workings: [shownDefence(defence)], resolve };
}

function pfField(form: Form, label: string): (roll: Roll) => Working {
  const pf = givenOrAsked(form, 'pf', spoken(label, LIMITS.pf.min, LIMITS.pf.max, range(0, 13)));
  return (roll) => sum('PF', term(label, pf.ask(roll)));
}

function chooseExposure(form: Form): Exposure {
  return { coverSp: chooseCover(form), called: chooseLocation(form, 'Location') };
}
