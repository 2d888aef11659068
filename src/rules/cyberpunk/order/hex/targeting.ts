import { ACTIONS, findAction, turnPanel } from '../../../common/dashboard';
import type { Action } from '../../../contracts/action';
import type { Scene } from '../../../contracts/scene';
import { Form, type Values } from '../../../core/form';
import type { Sightline } from '../../../map/sightline';
import { type BandId, bandAt } from '../../attack/range';
import type { CyberpunkScene } from '../../scene';
import { rangeOf, weaponsOf } from '../../sheet/weapons';
import { turnOf } from './allowance';
import { ATTACK_IDS } from './attacks';
import { lineTo } from './sight';

export interface Targeting {
  line: Sightline;
  /** In the words of the table's damage rules; undefined in melee, or past the weapon's range. */
  band: string | undefined;
  /** The settings that open this attack. */
  values: Values;
  /** What stands in its way, with the weapon in hand. */
  refusal: string | undefined;
}

/** Only a Cyberpunk table can play hex phases. */
export function isHexScene(scene: Scene): scene is CyberpunkScene {
  return scene.table.order === 'hex';
}

/** Sets an attack up as the Attack screen would, from the settings it remembers. */
export function targeting(
  scene: CyberpunkScene,
  target: { id: string },
  remembered: Values = {},
): Targeting | undefined {
  const line = lineTo(scene, target);
  if (!line) return undefined;
  const values: Values = { target: target.id, metres: line.metres, cover: `${line.coverSp}` };
  const form = new Form(values, remembered);
  const attack = ACTIONS.attack(scene);
  const plan = attack.plan(form);
  const inHand = form.fields.find(({ id }) => id === 'weapon')?.value;
  const weapon = weaponsOf(scene.actor).find(({ id }) => id === inHand);
  const range = weapon ? rangeOf(scene.actor, weapon) : null;
  return {
    line,
    band: range === null ? undefined : bandName(form, bandAt(line.metres, range)),
    values,
    refusal: attack.refusal ?? plan.refusal ?? (line.isBlocked ? 'No line of sight.' : undefined),
  };
}

/** The settings that aim an action at someone, to harm or to help. */
export function aimedAt({ id }: { id: string }): Values {
  return { target: id, patient: id };
}

/** The kinds of attack that the fighter can make now, each with what stops it at this target. */
export function attacksAt(scene: CyberpunkScene, target: { id: string }): Action[] {
  const { actions = [] } = turnPanel(scene);
  return actions
    .filter(({ id, refusal }) => ATTACK_IDS.includes(id) && !refusal)
    .map((action) => ({ ...action, refusal: action.plan(new Form(aimedAt(target))).refusal }));
}

/** What else can be done to someone who is within reach. */
export function handsOn(scene: CyberpunkScene, target: { id: string }): Action[] {
  if ((lineTo(scene, target)?.hexes ?? Infinity) > 1) return [];
  const actions = ['grapple', 'stabilise'].flatMap((id) => findAction(scene, id) ?? []);
  return actions.filter((action) => {
    const form = new Form(aimedAt(target));
    const refusal = action.refusal ?? action.plan(form).refusal;
    const [whom] = (form.picked.target ?? form.picked.patient)?.choices ?? [];
    return !refusal && whom?.id === target.id;
  });
}

/** For one who is choosing a first move that ends this far from the nearest opponent. */
export function meleeHint(scene: CyberpunkScene, hexes: number): string | undefined {
  if (turnOf(scene.actor).phase !== 'first' || hexes > 1) return undefined;
  return hexes === 0
    ? 'Melee needs this shared hex'
    : 'Too far for melee, which needs a shared hex';
}

function bandName(form: Form, band: BandId | undefined): string | undefined {
  const field = form.fields.find(({ id }) => id === 'band');
  return field?.kind === 'choice' ? field.choices.find(({ id }) => id === band)?.label : undefined;
}
