import { givenOrAsked } from '../../common/asking';
import { seenAs } from '../../common/target';
import type { Action, Outcome, Plan } from '../../contracts/action';
import { type NumberRequest, type Roll, spoken } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import { named, sum, type Term, term } from '../../core/workings';
import { freeModifier } from '../check';
import type { Blow, FuzionScene, Method, Stance, Threat } from '../scene';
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
const DEFENDERS = [
  { id: 'self', label: 'I do' },
  { id: 'friend', label: 'A friend', note: 'they say their defence' },
];
/** Leaves of a defence only what the target's armour adds to it. */
const UNSKILLED: Stance = {
  label: 'Aided',
  stat: term('No stat', 0),
  skill: term('No skill', 0),
  modifiers: [],
  rolls: true,
  rollModifiers: [],
};
const TOTALS = { min: -9999, max: 9999 };
/** Where the pad's keys start, above a defence that is still to be rolled. */
const LOW_ROLL = 3;
/** And where they start with no defence to go by. */
const LOW_TOTAL = 14;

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
    if (hasLanded) return fromHit(scene, form, incoming);
    return (isAided(scene, form) ? fromFriendsDefence : fromTotal)(scene, form, incoming);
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

/** Where friends are on this phone, the turn order offers them itself. */
function isAided({ order, fighters }: FuzionScene, form: Form): boolean {
  if (!order.awaitsDefence || fighters.length > 1) return false;
  const field = { id: 'aid', label: 'Who reacts', choices: DEFENDERS, place: 'more' } as const;
  return form.choose(field).id === 'friend';
}

/** The friend rolls, and pays, on their own phone. */
function fromFriendsDefence({ actor }: FuzionScene, form: Form, incoming: Incoming): Plan {
  const { method, cover, askBlow } = incoming;
  const armour = behind(cover, method, method.defence(UNSKILLED, actor)).fixed;
  const ask = (label: string): NumberRequest =>
    spoken(label, TOTALS.min, TOTALS.max, method.likelyTotals(LOW_TOTAL));
  const called = givenOrAsked(form, 'total', ask('Attack total'));
  return {
    notes: ['Your friend taps Defend another, and says the total.'],
    resolve(roll) {
      const total = called.ask(roll);
      const theirs = term('Your friend’s defence', roll(ask('Your friend’s defence')));
      const defence = sum(method.defenceName, theirs, named('Armour and cover', armour));
      const contest = { method, total, defence, guard: undefined, target: actor };
      return settleContest(contest, (margin) => suffer(method, actor, askBlow(roll), margin, roll));
    },
  };
}
