import { living } from '../../../../common/able';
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
  const choices = [...living(scene), ...(scene.strangers ?? [])].map(({ id, name }) => ({
    id,
    label: name,
    common: true,
  }));
  const initial = choices.length === 1 ? [scene.actor.id] : [];
  const chosen = form.toggles({ id: 'caught', label: 'Caught', choices, initial });
  const coverSp = chooseCover(form);
  return chosen.map(({ id, label }) => ({ id, name: label, coverSp }));
}

export interface Fallout {
  weapon: Weapon;
  /** One hit of it, in words. */
  power: string;
  caught: Caught[];
  /** The attacker after the throw, who may be caught by it too. */
  paid: CyberpunkFighter[];
}

export function hitEach(scene: CyberpunkScene, fallout: Fallout, roll: Roll): Outcome[] {
  const { weapon, power, caught, paid } = fallout;
  return caught.map(({ id, name, coverSp }) => {
    const stored = scene.fighters.find((fighter) => fighter.id === id);
    if (!stored || (stored.kind === 'guest' && id !== scene.actor.id)) {
      const cover = coverSp > 0 ? ` behind SP ${coverSp}` : '';
      const words = `one hit of ${power}${cover}`;
      const values = { ...scene.damage.blastValues(weapon, scene.table), cover: `${coverSp}` };
      return {
        summary: `${name}: ${words}`,
        changed: [],
        shots: [{ target: { id, name }, words, values }],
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
      seen: hit.seen,
    };
  });
}
