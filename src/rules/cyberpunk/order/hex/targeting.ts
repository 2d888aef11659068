import { ACTIONS } from '../../../common/dashboard';
import type { Scene } from '../../../contracts/scene';
import { Form, type Values } from '../../../core/form';
import type { Sightline } from '../../../map/sightline';
import { type BandId, bandAt } from '../../attack/range';
import type { CyberpunkScene } from '../../scene';
import { rangeOf, weaponsOf } from '../../sheet/weapons';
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

function bandName(form: Form, band: BandId | undefined): string | undefined {
  const field = form.fields.find(({ id }) => id === 'band');
  return field?.kind === 'choice' ? field.choices.find(({ id }) => id === band)?.label : undefined;
}
