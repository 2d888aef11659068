// Suppressive fire, from behind the gun and from inside the zone.

import { bonusesTo } from '../../../common/effects';
import { seenAs } from '../../../common/target';
import type { Outcome, Plan } from '../../../contracts/action';
import { d6, type Roll, rollsOf } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { DOWN, numeral } from '../../../core/numbers';
import { spread } from '../../../core/odds';
import { THIS_FIGHT } from '../../../core/remembering';
import { rounded, sum, term, type Working } from '../../../core/workings';
import type { Aim } from '../../attack/aim';
import { byTarget, labelled, precededBy } from '../../attack/hits';
import { rollCheck } from '../../check';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { skillTerms } from '../../sheet/skills';
import { type Blow, blowOf, diceText, type Power, powerWords, volleyOf } from './blow';
import { victimOf } from './damage';
import { oddsOf } from './odds';
import { shotOf } from './shot';
import { statNow } from './stats';
import { deliveryOf } from './strike';
import { suffer } from './suffer';
import { bystanders, chooseOthers, firstRefusal, furtherCover, turnTo } from './targets';
import { isDown, woundsOf } from './wounds';

const MIN_WIDTH = 2;

export interface FireZone {
  difficulty: number;
  blow: Blow;
  coverSp: number;
}

function zoneDifficulty(rounds: number, width: number): Working {
  const fired = sum('Difficulty to stay clear', term('Rounds', rounds));
  return rounded(fired, `÷ ${width} m`, rounds / width, DOWN);
}

export function evasion(fighter: CyberpunkFighter): Working {
  const terms = [...skillTerms(fighter, 'athletics'), ...bonusesTo(fighter, 'rolls')];
  return sum('Escape suppression', statNow(fighter, 'REF'), ...terms);
}

/** The hits that someone in the zone takes. One who is down cannot get out of the way. */
export function rollZone(
  roll: Roll,
  fighter: CyberpunkFighter,
  bonus: Working,
  difficulty: number,
): { hits: number; words: string; workings: Working[] } {
  const caught = (): number => roll(d6('Hits'));
  if (isDown(woundsOf(fighter))) return { hits: caught(), words: 'Cannot move', workings: [] };
  const { total, fumbled } = rollCheck(roll, 'Athletics', bonus, difficulty);
  const isClear = !fumbled && total.value >= difficulty;
  const words = fumbled ? 'A 1 fails' : `${numeral(total.value)} against ${difficulty}`;
  return { hits: isClear ? 0 : caught(), words, workings: [total] };
}

/** The scene's actor is in the zone. */
export function braveZone(
  scene: CyberpunkScene,
  { difficulty, blow, coverSp }: FireZone,
  bonus: Working,
  roll: Roll,
): Outcome {
  const { actor } = scene;
  const { hits, words, workings } = rollZone(rollsOf(actor, roll), actor, bonus, difficulty);
  if (hits === 0)
    return { summary: `Stays clear, ${words}`, workings, changed: [], seen: seenAs(actor, 'miss') };
  return precededBy(words, workings, suffer(scene, volleyOf(blow, hits), coverSp, roll));
}

export function planSuppress(scene: CyberpunkScene, form: Form, aim: Aim, power: Power): Plan {
  const field = { id: 'width', label: 'Width in metres', min: MIN_WIDTH, max: 100 };
  const width = form.number({ ...field, initial: MIN_WIDTH, remember: THIS_FIGHT });
  const working = zoneDifficulty(aim.rounds, width);
  const difficulty = working.value;
  const blow = blowOf(power);
  const others = chooseOthers(form, 'More in the zone', bystanders(scene, aim));
  const aims = [aim, ...others.map((id) => turnTo(scene, form, aim, { id, rounds: aim.rounds }))];
  const known = aims.flatMap(({ target: { fighter, woundHere }, coverSp }) =>
    fighter ? [{ fighter, coverSp, woundHere }] : [],
  );
  const here = known.filter(({ woundHere }) => woundHere);
  const words = `Suppressive fire over ${width} m: Athletics ${difficulty}, or 1d6 hits of ${powerWords(power)}`;
  const values = { from: 'zone', difficulty, dice: diceText(power) };
  const shots = aims
    .filter(({ target }) => !target.woundHere)
    .map((own) => shotOf(words, values, deliveryOf(own, power)));

  const odds: Plan['odds'] = () =>
    known.flatMap(({ fighter, coverSp }) => {
      const hits = spread((roll) => rollZone(roll, fighter, evasion(fighter), difficulty).hits);
      const victim = known.length === 1 ? victimOf(fighter, coverSp) : undefined;
      const chances = oddsOf(hits, { power, blow, victim }, scene.table);
      return victim ? chances : chances.map((own) => ({ ...own, label: `To hit ${fighter.name}` }));
    });
  const resolve = (roll: Roll): Outcome => {
    const braved = byTarget(
      here.map(({ fighter, coverSp }) => {
        const zone = { difficulty, blow, coverSp };
        const theirs = labelled(fighter.name, roll);
        const outcome = braveZone({ ...scene, actor: fighter }, zone, evasion(fighter), theirs);
        return { name: fighter.name, outcome };
      }),
    );
    if (here.length === 0) return { summary: words, workings: [working], changed: [], shots };
    return { ...precededBy(words, [working], braved), shots };
  };
  return {
    refusal: firstRefusal(aims),
    notes: furtherCover(aims),
    workings: [working],
    odds: known.length > 0 ? odds : undefined,
    resolve,
  };
}
