import { givenOrAsked } from '../../../common/asking';
import { declareLuck, spendLuck } from '../../../common/luck';
import { seenAs } from '../../../common/target';
import { type Action, type Outcome, type Plan, refused } from '../../../contracts/action';
import { type Roll, spoken } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { range } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import { plus, sum, term } from '../../../core/workings';
import { chooseCover } from '../../attack/cover';
import { chooseHits, precededBy } from '../../attack/hits';
import { chooseLoad, unknownLoadNotes } from '../../attack/load';
import { dieNeeded, freeModifier } from '../../check';
import type { CyberpunkScene } from '../../scene';
import { chooseLocation } from '../../sheet/armour';
import { chosenOrWritten } from '../../sheet/load-names';
import type { Location } from '../../sheet/sheet';
import { withAdditions } from './additions';
import { type Blow, blowOf, readPower, volleyOf } from './blow';
import { asItHit } from './called-power';
import { chooseDefence } from './melee';
import { MAX_DAMAGE, sentBlows } from './shot';
import { suffer } from './suffer';
import { braveZone, evasion, rollZone } from './suppress';
import { rollContest } from './to-hit';

const STARTS = [
  { id: 'hit', label: 'Hit', note: '“torso, 14”', plan: fromHits },
  { id: 'melee', label: 'Melee', note: '“21 in melee”', plan: fromMelee },
  { id: 'zone', label: 'Suppressed', note: '“Athletics 15”', plan: fromZone },
];
const USUAL_DICE = ['1d6', '2d6+1', '3d6', '4d6', '5d6', '6d6', '4d10'];
const CALLED = { min: -99, max: 9999 };

export function takeHit(scene: CyberpunkScene): Action {
  return {
    id: 'hit',
    label: 'Take a hit',
    plan(form) {
      const start = form.choose({ id: 'from', label: 'Start from', choices: STARTS });
      const { notes = [], ...plan } = start.plan(scene, form);
      return { ...plan, notes: [...notes, ...unknownLoadNotes(form, scene.table)] };
    },
  };
}

function fromHits(scene: CyberpunkScene, form: Form): Plan {
  const sent = sentBlows(form, scene.table);
  if (!sent.ok) return refused(sent.reason);
  const coverSp = chooseCover(form);
  if (sent.blows.length > 0) return { resolve: (roll) => suffer(scene, sent.blows, coverSp, roll) };

  const hits = chooseHits(form);
  return withBlow(scene, form, chooseLocation(form, 'Location'), (blow) => ({
    resolve: (roll) => suffer(scene, volleyOf(blow, hits), coverSp, roll),
  }));
}

function fromMelee(scene: CyberpunkScene, form: Form): Plan {
  const total = givenOrAsked(
    form,
    'total',
    spoken('Attack total', CALLED.min, CALLED.max, range(12, 28)),
  );
  const luck = declareLuck(scene, form);
  const against = chooseDefence(form, scene.actor, freeModifier(form), luck);
  const actor = spendLuck(scene.actor, luck.value);
  const coverSp = chooseCover(form);
  const holds = (roll: Roll): boolean => rollContest(roll, total.ask(roll), against).margin < 0;
  return withBlow(scene, form, chooseLocation(form, 'Location'), (blow) => ({
    workings: against.kind === 'roll' ? [against.bonus] : [],
    ...(total.given !== undefined && {
      odds: () => [{ label: 'To defend', chance: chanceOf(holds) }],
    }),
    resolve(roll): Outcome {
      const { margin, words, workings } = rollContest(roll, total.ask(roll), against);
      if (margin < 0)
        return {
          summary: `Defended: ${words}`,
          workings,
          changed: [actor],
          seen: seenAs(actor, 'miss'),
        };
      return precededBy(words, workings, suffer({ ...scene, actor }, [blow], coverSp, roll));
    },
  }));
}

function fromZone(scene: CyberpunkScene, form: Form): Plan {
  const request = spoken('Rounds ÷ width', CALLED.min, CALLED.max, range(1, 17));
  const difficulty = givenOrAsked(form, 'difficulty', request);
  const luck = declareLuck(scene, form);
  const bonus = plus(evasion(scene.actor), freeModifier(form), luck);
  const actor = spendLuck(scene.actor, luck.value);
  const coverSp = chooseCover(form);
  const isClear = (roll: Roll): boolean =>
    rollZone(roll, actor, bonus, difficulty.ask(roll)).hits === 0;
  return withBlow(scene, form, undefined, (blow) => ({
    workings: [bonus],
    ...(difficulty.given !== undefined && {
      verdict: dieNeeded(bonus.value, difficulty.given),
      odds: () => [{ label: 'To stay clear', chance: chanceOf(isClear) }],
    }),
    resolve(roll): Outcome {
      const zone = { difficulty: difficulty.ask(roll), blow, coverSp };
      const outcome = braveZone({ ...scene, actor }, zone, bonus, roll);
      return { ...outcome, changed: [actor, ...outcome.changed] };
    },
  }));
}

/** The damage is called out hit by hit, unless the attacker's dice are known. */
function withBlow(
  { table }: CyberpunkScene,
  form: Form,
  at: Location | undefined,
  plan: (blow: Blow) => Plan,
): Plan {
  const load = chooseLoad(form, table);
  const field = { id: 'dice', label: 'Their damage dice', suggestions: USUAL_DICE };
  const text = form.text({ ...field, example: '3d6', place: 'chip' });
  if (text !== '') {
    const reading = readPower(text, chosenOrWritten(load, text));
    if (!reading.ok) return refused(reading.reason);
    return plan(blowOf(withAdditions(form, asItHit(form, reading.power)), at));
  }
  const request = spoken('Damage, before armour', 0, MAX_DAMAGE, range(4, 20));
  return plan({ at, load, damage: (roll) => sum('Damage', term('As called', roll(request))) });
}
