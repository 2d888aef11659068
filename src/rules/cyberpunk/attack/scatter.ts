// A grenade or a rocket where there is no map: a roll at the target's spot, and scatter in metres.

import { allAlive } from '../../common/able';
import { seenAs } from '../../common/target';
import { type Outcome, type Plan, refused, type Sequel } from '../../contracts/action';
import { d10, type Roll, rollsOf } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral } from '../../core/numbers';
import { chanceOf } from '../../core/odds';
import type { Working } from '../../core/workings';
import { dieNeeded, rollCheck } from '../check';
import type { CyberpunkScene } from '../scene';
import type { Aim } from './aim';
import { blastPower, type Caught, catchWords, chooseCaught, hitEach } from './caught';
import { together } from './hits';
import { toHitAt } from './range';

/** By the face of a d10. */
const DIRECTIONS = [
  'short',
  'short and left',
  'short',
  'short and right',
  'left',
  'right',
  'long and left',
  'long',
  'long and right',
  'long',
];

const DELIVERIES = [
  { id: 'aimed', label: 'Aim it' },
  { id: 'lands', label: 'It has landed', note: 'only say who is caught' },
];

interface Landing {
  words: string;
  workings: Working[];
  isOnTarget?: boolean;
  isCaught: boolean;
}

/** The `sequel` is for a target whom this phone does not know. */
export function planScatter(
  scene: CyberpunkScene,
  form: Form,
  aim: Aim,
  radius: number,
  sequel?: Sequel,
): Plan {
  const { weapon, bonus, after, price } = aim;
  const power = blastPower(scene, weapon);
  if (!power.ok) return refused(`${power.reason} Correct it on the sheet.`);
  const hit = (caught: Caught[], paid: Aim['after'][], roll: Roll): Outcome[] =>
    hitEach(scene, { weapon, power: power.words, caught, paid }, roll);

  const field = { id: 'delivery', label: 'Delivery', choices: DELIVERIES, place: 'more' } as const;
  if (form.choose(field).id === 'lands') {
    const caught = chooseCaught(scene, form);
    const summary = `${weapon.name} ${catchWords(caught)}`;
    return { subtitle: summary, resolve: (roll) => together(summary, hit(caught, [], roll)) };
  }

  const near = chooseNear(scene, form, aim, radius);
  const needed = toHitAt(aim.band ?? 'pointBlank', aim.bandNames);
  const land = (roll: Roll): Landing => rollLanding(roll, bonus, needed, radius);
  return {
    subtitle: aim.subtitle,
    refusal: aim.refusal,
    remedy: aim.remedy,
    notes: [price.warning, `All within ${radius} m take one hit of ${power.words}.`].filter(
      (note) => note !== undefined,
    ),
    workings: [bonus, needed],
    verdict: dieNeeded(bonus.value, needed.value),
    odds: () => [
      { label: 'On target', chance: chanceOf((roll) => land(roll).isOnTarget === true) },
      { label: 'To catch', chance: chanceOf((roll) => land(roll).isCaught) },
    ],
    resolve(roll) {
      const { words, workings, isCaught } = land(rollsOf(after, roll));
      const unnamed = isCaught && near.length === 0;
      const effect = unnamed
        ? `catches the target: one hit of ${power.words}`
        : catchWords(isCaught ? near : []);
      const blast = together(`${weapon.name} ${effect}`, isCaught ? hit(near, [after], roll) : []);
      return {
        ...blast,
        details: [words, ...(blast.details ?? [])],
        workings: [...workings, ...(blast.workings ?? [])],
        changed: [after, ...blast.changed],
        seen: isCaught ? blast.seen : seenAs(aim.target.who, 'miss'),
        clock: price.clock,
        sequel: unnamed ? sequel : undefined,
      };
    },
  };
}

/** The target, and whoever the table says is close enough to share their fate. */
function chooseNear(scene: CyberpunkScene, form: Form, aim: Aim, radius: number): Caught[] {
  const { who } = aim.target;
  const bystanders = allAlive(scene).filter(({ id }) => id !== who?.id && id !== scene.actor.id);
  // They stand among the modifiers, where a bare name would say nothing.
  const choices = bystanders.map(({ id, name }) => ({
    id,
    name,
    label: `Catches ${name}`,
    common: true,
  }));
  const field = { id: 'near', label: `Also within ${radius} m`, choices };
  const others = choices.length > 0 ? form.toggles(field) : [];
  const all = [...(who ? [who] : []), ...others.map(({ id, name }) => ({ id, name }))];
  return all.map((one) => ({ ...one, coverSp: aim.coverSp }));
}

function rollLanding(roll: Roll, bonus: Working, needed: Working, radius: number): Landing {
  const { total, fumbled } = rollCheck(roll, 'Attack', bonus, needed.value);
  const workings = [total, needed];
  const versus = fumbled ? 'A 1 fails' : `${numeral(total.value)} against ${needed.value}`;
  if (!fumbled && total.value >= needed.value) {
    return { words: `${versus}: on target`, workings, isOnTarget: true, isCaught: true };
  }
  const metres = roll({ ...d10('Scatter, in metres'), fails: (face) => face > radius });
  const way = (face: number): string => DIRECTIONS[face - 1] ?? '';
  const direction = way(roll({ ...d10('Direction'), caption: way }));
  return { words: `${versus}: ${metres} m ${direction}`, workings, isCaught: metres <= radius };
}
