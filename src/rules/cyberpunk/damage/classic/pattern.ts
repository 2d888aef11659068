// A shotgun's pattern: whoever else is in it takes as many hits as the target.
import { allAlive } from '../../../common/able';
import { type Named, shotAt } from '../../../common/target';
import type { Outcome } from '../../../contracts/action';
import type { Roll } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { counted } from '../../../core/numbers';
import type { Aim } from '../../attack/aim';
import { alongside, byTarget, labelled } from '../../attack/hits';
import type { BandId } from '../../attack/range';
import type { CyberpunkScene } from '../../scene';
import { blowOf, diceText, type Power, powerWords, volleyOf } from './blow';
import { suffer } from './suffer';
import { bystanders, chooseOthers } from './targets';

export const PATTERN_METRES: Record<BandId, number> = {
  pointBlank: 1,
  short: 1,
  medium: 2,
  long: 3,
  extreme: 3,
};

export interface Pattern {
  caught: Named[];
  coverSp: number;
  /** What the attacker should know before firing. */
  note: string | undefined;
}

/** On a map it fills the target's hex from Medium range on. Otherwise the referee picks. */
export function choosePattern(scene: CyberpunkScene, form: Form, aim: Aim, band: BandId): Pattern {
  const metres = PATTERN_METRES[band];
  const others = bystanders(scene, aim);
  const among = (ids: string[]): Named[] =>
    allAlive(scene)
      .filter(({ id }) => ids.includes(id) && others.some((other) => other.id === id))
      .map(({ id, name }) => ({ id, name }));

  const { sharingHex } = scene.order.sight(scene, aim.target.who);
  if (sharingHex) {
    const caught = metres > 1 ? among(sharingHex) : [];
    const names = caught.map(({ name }) => name).join(', ');
    return {
      caught,
      coverSp: aim.coverSp,
      note: names ? `The pattern also catches ${names}.` : undefined,
    };
  }
  const caught = among(chooseOthers(form, `Others in the ${metres} m pattern`, others));
  const note = others.length > 0 ? undefined : `Anyone else in its ${metres} m pattern is hit too.`;
  return { caught, coverSp: 0, note };
}

/** `onTarget`, with what the same hits do to the others. Theirs are never called shots. */
export function withPattern(
  scene: CyberpunkScene,
  { pattern, power, hits }: { pattern: Pattern; power: Power; hits: number },
  onTarget: Outcome,
  roll: Roll,
): Outcome {
  if (pattern.caught.length === 0) return onTarget;
  const { coverSp } = pattern;
  const hit = (who: Named): Outcome => {
    const actor = scene.fighters.find(({ id, kind }) => id === who.id && kind !== 'guest');
    if (actor) {
      const blows = volleyOf(blowOf(power), hits);
      return suffer({ ...scene, actor }, blows, coverSp, labelled(who.name, roll), scene.actor);
    }
    // Their phone rolls, so the attacker's dice are the same whoever turns out to be there.
    const words = `${counted(hits, 'hit')} of ${powerWords(power)}`;
    const values = { hits, dice: diceText(power), load: power.load.id, cover: `${coverSp}` };
    const shot = shotAt(who, words, values, { from: 'hit', at: 'rolled' });
    return { summary: words, changed: [], shots: [shot] };
  };
  const others = byTarget(pattern.caught.map((who) => ({ name: who.name, outcome: hit(who) })));
  return alongside(onTarget, others);
}
