// Those who take a hit that no roll was aimed at them for: from a blast, or a fumble.

import { allAlive } from '../../common/able';
import type { Outcome } from '../../contracts/action';
import { withCondition } from '../../contracts/fighter';
import { readDamage } from '../../core/damage-notation';
import type { Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import type { Battlefield } from '../../map/battlefield';
import type { Hex } from '../../map/grid';
import { tokenOf } from '../../map/tokens';
import type { CyberpunkFighter, CyberpunkScene } from '../scene';
import { damageWords } from '../sheet/load-names';
import type { Weapon } from '../sheet/sheet';
import { chooseCover } from './cover';
import { labelled, workingsOf } from './hits';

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
  return allAlive(scene).flatMap(({ id, name }) => {
    const token = tokenOf(map, id);
    const coverSp = token && area.get(token.hex);
    return coverSp === undefined ? [] : [{ id, name, coverSp }];
  });
}

/** With real miniatures, the table says who is caught. */
export function chooseCaught(scene: CyberpunkScene, form: Form): Caught[] {
  const choices = allAlive(scene).map(({ id, name }) => ({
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

export function catchWords(caught: Caught[]): string {
  return `catches ${caught.map(({ name }) => name).join(', ') || 'nobody'}`;
}

/** What one hit is called. */
export function blastPower(
  { damage, table }: CyberpunkScene,
  weapon: Weapon,
): { ok: true; words: string } | { ok: false; reason: string } {
  const typed = damage.typedPower?.(weapon);
  if (typed) return { ok: true, words: typed };
  const reading = readDamage(weapon.damage);
  return reading.ok ? { ok: true, words: damageWords(weapon, table) } : reading;
}
