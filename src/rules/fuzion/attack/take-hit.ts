import { givenOrAsked } from '../../common/asking';
import { seenAs } from '../../common/target';
import type { Action, Outcome, Plan } from '../../contracts/action';
import { type Roll, spoken } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import { sum, type Term, term } from '../../core/workings';
import { freeModifier } from '../check';
import type { Blow, FuzionScene, Method, Threat } from '../scene';
import { chooseLocation } from '../sheet/locations';
import { LIMITS } from '../sheet/sheet';
import { chooseBlowKind } from '../sheet/weapons';
import { behind, chooseCoverKd, NO_COVER } from './cover';
import { withLuck } from './defenders-luck';
import { latest, settleContest, suffer } from './land';
import { rollDefence } from './opposed';

const STARTS = [
  { id: 'hit', label: 'A hit', note: 'already worked out' },
  { id: 'total', label: 'Attack total', note: 'they say “… to hit”' },
];
const PARRIES = [
  { id: 'unsure', label: 'Not known' },
  { id: 'possible', label: 'Melee' },
  { id: 'impossible', label: 'Ranged' },
] as const;
const TOTALS = { min: -9999, max: 9999 };
/** Where the pad's keys start, above a defence that is still to be rolled. */
const LOW_ROLL = 3;

interface Incoming {
  method: Method;
  kind: Blow['kind'];
  cover: Term;
  askBlow(roll: Roll): Blow;
}

export function takeHit(scene: FuzionScene): Action {
  const plan = (form: Form): Plan => {
    const start = form.choose({ id: 'from', label: 'Start from', choices: STARTS, remember: true });
    const hasLanded = start.id === 'hit';
    const incoming = chooseBlow(scene, form, hasLanded);
    return hasLanded ? fromHit(scene, form, incoming) : fromTotal(scene, form, incoming);
  };
  return { id: 'hit', label: 'Take a hit', plan };
}

function chooseBlow({ damage, table }: FuzionScene, form: Form, hasLanded: boolean): Incoming {
  const kind = chooseBlowKind(form, 'Hit by');
  const method = damage.method(kind, table);
  const dc = givenOrAsked(form, 'dc', spoken('DC', LIMITS.dc.min, LIMITS.dc.max, range(1, 14)));
  const at = method.usesLocations ? chooseLocation(form, 'struck') : undefined;
  // Cover that adds to the defence is already counted in a hit.
  const cover = hasLanded && method.kdAddsToDefence ? NO_COVER : chooseCoverKd(form);
  return {
    method,
    kind,
    cover,
    askBlow: (roll) => ({ kind, at, cover, dc: sum('DC', term('The attack’s DC', dc.ask(roll))) }),
  };
}

function fromHit({ actor }: FuzionScene, form: Form, { method, askBlow }: Incoming): Plan {
  const called = method.margin && givenOrAsked(form, 'margin', method.margin);
  return {
    notes: method.notes({ ratings: [], target: actor }),
    resolve(roll) {
      const margin = called?.ask(roll) ?? method.marginToHit;
      if (margin < method.marginToHit) {
        return {
          summary: `Missed: ${numeral(margin)} is no hit`,
          workings: [],
          changed: [],
          seen: seenAs(actor, 'miss'),
        };
      }
      return suffer(method, actor, askBlow(roll), margin, roll);
    },
  };
}

/** Only a shot says who attacks, and with what. */
function chooseThreat(scene: FuzionScene, form: Form, { method, kind }: Incoming): Threat {
  const by = form.text({ id: 'by', label: 'Attacker', place: 'given' });
  const attacker = [...scene.fighters, ...(scene.strangers ?? [])].find(({ id }) => id === by);
  if (kind === 'firearm') return { method, attacker, parry: 'impossible' };
  const parry = form.choose({ id: 'parry', label: 'Weapon', choices: PARRIES, place: 'given' }).id;
  return { method, attacker, parry };
}

function fromTotal(scene: FuzionScene, form: Form, incoming: Incoming): Plan {
  const { method, cover, askBlow } = incoming;
  const { actor, order, table } = scene;
  const unaided = order.guard(scene, form, chooseThreat(scene, form, incoming));
  const guard = withLuck(scene, form, method, unaided);
  const modifiers = [...guard.modifiers, freeModifier(form)];
  const defence = behind(cover, method, method.defence({ ...guard, modifiers }, actor));
  const lowest = defence.fixed.value + method.marginToHit + (defence.rolls ? LOW_ROLL : 0);
  const request = spoken('Attack total', TOTALS.min, TOTALS.max, method.likelyTotals(lowest));
  const called = givenOrAsked(form, 'total', request);

  const resolve = (roll: Roll): Outcome => {
    const total = called.ask(roll);
    const rolled = rollDefence(roll, table, defence, guard.defender);
    const contest = { method, total, defence: rolled, guard, target: actor };
    return settleContest(contest, (margin, paid) =>
      suffer(method, latest(actor, paid), askBlow(roll), margin, roll),
    );
  };
  const notes = [...guard.notes, ...method.notes({ ratings: [guard], target: actor })];
  return { notes, workings: [defence.fixed], resolve };
}
