// Reputation, and the facedown that it is rolled in.

import { givenOrAsked } from '../../common/asking';
import { withEffect, withoutEffects } from '../../common/effects';
import { declareLuck, spendLuck } from '../../common/luck';
import { chooseTarget, type Named } from '../../common/target';
import type { Action, Outcome, Plan } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import { d10, type Roll, rollsOf, spoken } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import { chanceOf } from '../../core/odds';
import { figure } from '../../core/shapes';
import { MAX_NAME } from '../../core/stored';
import { named, plus, sum, term, type Working } from '../../core/workings';
import { UNNAMED_FOE } from '../attack/foes';
import { freeModifier } from '../check';
import type { CyberpunkFighter, CyberpunkScene } from '../scene';
import { LIMITS } from '../sheet/sheet';
import { checkBonus } from '../skill-bonus';

const FACED_DOWN = -3;
const THEIR_TOTAL = spoken('Their total', -99, 199, range(8, 21));

export function reputationPanel(scene: CyberpunkScene): Panel {
  const { actor } = scene;
  const bonus = nerveOf(scene, actor);
  return {
    title: 'Reputation',
    figures: [
      { label: 'Reputation', text: `${actor.sheet.reputation}` },
      { ...figure(bonus, 'Facedown'), text: `${numeral(bonus.value)} + d10` },
    ],
    actions: [...(actor.kind === 'guest' ? [] : [setReputation(actor)]), facedown(scene)],
  };
}

/** For Play, since a facedown comes in the middle of a scene. */
export function facedownPanel(scene: CyberpunkScene): Panel {
  return { title: 'Reputation', actions: [facedown(scene)] };
}

function setReputation(fighter: CyberpunkFighter): Action {
  const { sheet } = fighter;
  const plan = (form: Form): Plan => {
    const field = { id: 'reputation', label: 'Reputation', ...LIMITS.reputation };
    const reputation = form.number({ ...field, initial: sheet.reputation });
    const changed = [{ ...fighter, sheet: { ...sheet, reputation } }];
    return { resolve: () => ({ summary: `Reputation ${reputation}`, changed }) };
  };
  return { id: 'reputation', label: 'Set Reputation', plan };
}

function nerveOf(scene: CyberpunkScene, actor: CyberpunkFighter): Working {
  const reputation = term('Reputation', actor.sheet.reputation);
  const bonus = checkBonus({ ...scene, actor }, scene.damage.stat(actor, 'COOL'), [reputation]);
  return named(`${actor.name}’s facedown`, bonus);
}

/** A foe whose sheet is on another phone calls their total, and notes their own loss there. */
function facedown(scene: CyberpunkScene): Action {
  const plan = (form: Form): Plan => {
    const { who, fighter, woundHere } = chooseTarget(scene, form);
    const foe = woundHere ? fighter : undefined;
    const luck = declareLuck(scene, form);
    const actor = spendLuck(scene.actor, luck.value);
    const own = plus(nerveOf(scene, actor), freeModifier(form), luck);
    const theirs = foe && nerveOf(scene, foe);
    const called = givenOrAsked(form, 'total', THEIR_TOTAL);
    const contest = (roll: Roll): [Working, Working] => [
      withDie(roll, own),
      foe && theirs
        ? withDie(rollsOf(foe, roll), theirs)
        : sum('Their facedown', term('As called', called.ask(roll))),
    ];
    const wins = (roll: Roll): boolean => {
      const [mine, other] = contest(roll);
      return mine.value > other.value;
    };
    return {
      subtitle: who && `against ${who.name}`,
      workings: theirs ? [own, theirs] : [own],
      odds: theirs && (() => [{ label: 'To win', chance: chanceOf(wins) }]),
      resolve(roll) {
        const [mine, other] = contest(roll);
        return {
          ...verdictOn(mine.value - other.value, actor, who, foe),
          details: [`${numeral(mine.value)} against ${numeral(other.value)}`],
          workings: [mine, other],
        };
      },
    };
  };
  return { id: 'facedown', label: 'Facedown', needs: 'consciousness', isAnyTime: true, plan };
}

function withDie(roll: Roll, bonus: Working): Working {
  return plus(bonus, term('d10', roll(d10(bonus.label))));
}

function verdictOn(
  margin: number,
  actor: CyberpunkFighter,
  who: Named | undefined,
  foe: CyberpunkFighter | undefined,
): Outcome {
  if (margin === 0) return { summary: 'Facedown: neither blinks', changed: [actor] };
  const loser = margin < 0 ? actor.name : (who?.name ?? 'The foe');
  return {
    summary: `${loser} loses the facedown: back down, or attack at ${numeral(FACED_DOWN)}`,
    changed: [after(actor, who, margin < 0), ...(foe ? [after(foe, actor, margin > 0)] : [])],
  };
}

/** To win lifts an earlier loss to the same foe. */
function after(fighter: CyberpunkFighter, foe: Named | undefined, lost: boolean): CyberpunkFighter {
  const against = foe?.id ?? UNNAMED_FOE;
  const id = `facedown-${against}`;
  if (!lost) return withoutEffects(fighter, (effect) => effect.id === id);
  const name = `Faced down by ${foe?.name ?? 'a foe'}`.slice(0, MAX_NAME);
  const bonuses = [{ to: 'attack', amount: FACED_DOWN }];
  // It usually comes just before the fight begins.
  return withEffect(fighter, { id, name, bonuses, against, outlastsFight: true });
}
