// The attacker's side of a move. Strikes and kicks are weapons, and go through Attack.

import { atTarget, chooseTarget, formOf, type Named, seenAs } from '../../common/target';
import type { Action, Outcome, Plan } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import { type Roll, rollsOf } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, signed } from '../../core/numbers';
import { chanceOf } from '../../core/odds';
import { sum, term } from '../../core/workings';
import { chooseModifiers, effortOf } from '../attack/effort';
import { rollCheck } from '../check';
import type { CyberpunkScene } from '../scene';
import type { Weapon } from '../sheet/sheet';
import { meleeDamage } from '../sheet/stats';
import { unarmed } from '../sheet/weapons';
import { MOVE_DAMAGE, MOVES, type Move } from './moves';
import { dodges, escapes, resist, struggle } from './resist';
import { gripsOn, hasChoked, sightOf } from './states';

export function handToHand(scene: CyberpunkScene): Panel {
  const move: Action = {
    id: 'grapple',
    label: 'Grapple, sweep, disarm',
    needs: 'consciousness',
    plan: (form) => planMove(scene, form),
  };
  return {
    title: 'Hand to hand',
    actions: [...escapes(scene), move, ...dodges(scene), resist(scene)],
  };
}

function planMove(scene: CyberpunkScene, form: Form): Plan {
  const { actor, order } = scene;
  const target = chooseTarget(scene, form);
  const { who, fighter, woundHere } = target;
  const grips = who ? gripsOn(scene, who) : [];
  const initial = grips.length > 0 ? 'choke' : 'grapple';
  const move = form.choose({ id: 'move', label: 'Move', choices: MOVES, initial });
  const weapon = unarmed(actor.sheet, move.id, move.label);
  const isKeptUp = move.id === 'choke' && grips.includes('choked');

  const sight = sightOf(scene, who, order.sight(scene, who, weapon));
  const modifiers = isKeptUp ? [] : chooseModifiers(form, weapon, sight);
  const {
    bonus,
    price,
    refusal,
    after: paid,
  } = effortOf(scene, form, {
    weapon,
    target: who,
    modifiers,
    isRolled: !isKeptUp,
    objection: isKeptUp ? hasChoked(actor) : lacksGrip(move, who, grips),
  });
  const after = move.leaves?.({ ...scene, actor: paid }) ?? paid;
  const theirs = fighter && struggle({ ...scene, actor: fighter }, formOf(target, form), move);
  const dice = throwDice(scene, weapon);

  const finish = (total: number, roll: Roll): Outcome => {
    if (theirs && woundHere) return theirs.resolve({ total, by: actor.id, dice, roll });
    const said = isKeptUp ? 'Still choking' : `${move.label} ${numeral(total)}`;
    const words = move.id === 'throw' ? `${said}, for ${dice}` : said;
    const values = { move: move.id, total, ...(move.id === 'throw' && { dice }) };
    return {
      summary: words,
      changed: [],
      shots: [{ target: who, actionId: 'resist', words, values }],
    };
  };
  const attempt = (roll: Roll): Outcome => {
    if (isKeptUp) return { workings: [], ...finish(0, roll) };
    const { total, fumbled } = rollCheck(rollsOf(actor, roll), move.label, bonus);
    const failed: Outcome = {
      summary: `${move.label}: a 1 fails`,
      changed: [],
      seen: seenAs(who, 'miss'),
    };
    const outcome = fumbled ? failed : finish(total.value, roll);
    return { ...outcome, workings: [total, ...(outcome.workings ?? [])] };
  };
  const resistance = theirs?.resistance;
  const works = (roll: Roll): boolean => {
    const { total, fumbled } = rollCheck(roll, move.label, bonus);
    return (
      !fumbled && resistance !== undefined && resistance.contest(roll, total.value).margin >= 0
    );
  };
  return {
    subtitle: who ? `${move.label} ${who.name}` : move.label,
    refusal,
    notes: price.warning ? [price.warning] : [],
    workings: isKeptUp ? [] : [bonus, ...(resistance?.workings ?? [])],
    odds: resistance && (() => [{ label: 'To succeed', chance: chanceOf(works) }]),
    resolve(roll) {
      const outcome = attempt(roll);
      return atTarget(who, {
        ...outcome,
        changed: [after, ...outcome.changed],
        clock: price.clock,
      });
    },
  };
}

function throwDice({ actor }: CyberpunkScene, weapon: Weapon): string {
  const { value } = sum('', term('', 0), ...meleeDamage(actor, weapon));
  return MOVE_DAMAGE + (value === 0 ? '' : signed(value));
}

/** Of someone whom the phone does not know, the table keeps track. */
function lacksGrip(
  { label, needs }: Move,
  who: Named | undefined,
  grips: string[],
): string | undefined {
  if (!who || !needs || needs.some((grip) => grips.includes(grip))) return undefined;
  return `${label} needs a grip: grapple ${who.name} first.`;
}
