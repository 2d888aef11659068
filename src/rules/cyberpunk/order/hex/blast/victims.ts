import { living } from '../../../../common/able';
import { WOUND_PLACES } from '../../../../common/target';
import type { Outcome } from '../../../../contracts/action';
import { withCondition } from '../../../../contracts/fighter';
import type { Roll } from '../../../../core/dice';
import type { Form } from '../../../../core/form';
import type { Battlefield } from '../../../../map/battlefield';
import type { Hex } from '../../../../map/grid';
import { tokenOf } from '../../../../map/tokens';
import { chooseCover } from '../../../attack/cover';
import { labelled, workingsOf } from '../../../attack/hits';
import type { CyberpunkFighter, CyberpunkScene } from '../../../scene';
import type { Weapon } from '../../../sheet/sheet';

export interface Caught {
  id: string;
  name: string;
  coverSp: number;
}

/** `area` gives each hex's cover from the blast. */
export function caughtIn(
  scene: CyberpunkScene,
  map: Battlefield,
  area: Map<Hex, number>,
): Caught[] {
  return [...living(scene), ...(scene.strangers ?? [])].flatMap(({ id, name }) => {
    const token = tokenOf(map, id);
    const coverSp = token && area.get(token.hex);
    return coverSp === undefined ? [] : [{ id, name, coverSp }];
  });
}

/** With real miniatures, the table says who is caught. */
export function chooseCaught(scene: CyberpunkScene, form: Form): Caught[] {
  const choices = living(scene).map(({ id, name }) => ({ id, label: name, common: true }));
  const initial = choices.length === 1 ? [scene.actor.id] : [];
  const chosen = form.toggles({ id: 'caught', label: 'Caught', choices, initial });
  const coverSp = chooseCover(form);
  return chosen.map(({ id, label }) => ({ id, name: label, coverSp }));
}

/** The fighters whose wounds are resolved on this phone. A guest's belong to their own. */
export function chooseWoundedHere(scene: CyberpunkScene, form: Form): CyberpunkFighter[] {
  const ours = scene.fighters.filter((fighter) => fighter.kind !== 'guest');
  if (ours.length === scene.fighters.length) return ours;
  const field = { id: 'wound', label: 'Players’ wounds', choices: WOUND_PLACES, remember: true };
  return form.choose(field).id === 'here' ? scene.fighters : ours;
}

export interface Fallout {
  weapon: Weapon;
  /** One hit of it, in words. */
  power: string;
  caught: Caught[];
  /** Those whose wounds are resolved on this phone. */
  here: CyberpunkFighter[];
  /** The attacker after the throw, who may be caught by it too. */
  paid: CyberpunkFighter[];
}

export function hitEach(scene: CyberpunkScene, fallout: Fallout, roll: Roll): Outcome[] {
  const { weapon, power, caught, here, paid } = fallout;
  return caught.map(({ id, name, coverSp }) => {
    const stored = here.find((fighter) => fighter.id === id);
    if (!stored) {
      const cover = coverSp > 0 ? ` behind SP ${coverSp}` : '';
      return {
        summary: `${name}: one hit of ${power}${cover}, to be taken on their phone`,
        changed: [],
      };
    }
    const payer = paid.find((fighter) => fighter.id === id);
    const actor = payer ? withCondition(payer, { wounds: stored.condition.wounds }) : stored;
    const blow = { weapon, coverSp, attacker: scene.actor };
    const hit = scene.damage.blastHit({ ...scene, actor }, blow, labelled(name, roll));
    return {
      summary: [`${name}: ${hit.summary}`, ...(hit.details ?? [])].join('. '),
      workings: workingsOf(name, hit),
      changed: hit.changed,
    };
  });
}
