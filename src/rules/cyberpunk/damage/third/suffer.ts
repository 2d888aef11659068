// The target's half of an attack: the hits, then Luck, then the boxes and the save.

import { luckRequest } from '../../../common/asking';
import { luckLeft, spendLuck } from '../../../common/luck';
import type { Outcome } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import { type Roll, rollsOf } from '../../../core/dice';
import { counted, numeral, percent, range } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import type { Aside } from '../../../core/shapes';
import { plus, sum, term, type Working } from '../../../core/workings';
import { namedHit, numbered } from '../../attack/hits';
import { limbHitWords, seenHits, withLimbHit } from '../../cyberware/limb-hits';
import type { CyberpunkScene } from '../../scene';
import { LOCATION_NAMES } from '../../sheet/armour';
import type { Location } from '../../sheet/sheet';
import { bodyOf, type Hit, type Marked, markBoxes, rollHit, type Victim, victimOf } from './damage';
import type { Strike } from './strike';
import { BOXES, damageTrack, isDown, statusOf } from './wounds';

export interface Exposure {
  coverSp: number;
  called?: Location | undefined;
}

/** The scene's actor is the one who is hit. An `attacker` rolls location and damage in their place. */
export function suffer(
  scene: CyberpunkScene,
  strike: Strike,
  exposure: Exposure,
  anyRoll: Roll,
  attacker = scene.actor,
): Outcome {
  const { actor, table } = scene;
  const roll = rollsOf(actor, anyRoll);
  const victim = victimOf(actor, exposure.coverSp, table);
  const hitRoll = rollsOf(attacker, anyRoll);
  const hits = range(0, strike.hits - 1).map((index) =>
    rollHit(numbered(hitRoll, index, strike.hits), strike.pf, victim, exposure.called),
  );

  const dealt = totalOf(hits);
  const luck = offerLuck(roll, victim, dealt, luckLeft(scene, actor), hits[0]?.location);
  const damage = plus(dealt, term('Luck', -luck));
  const aside = (): Aside => asideOf(victim, damage, hits[0]?.location);
  const marked = markBoxes((save) => roll({ ...save, aside }), victim, damage.value);
  const perHit = hits.map((hit, index) => namedHit(hit.boxes, index, hit.location));
  const saves = marked.save ? [marked.save.number] : [];
  const struck = hits.reduce(withLimbHit, actor);
  return {
    summary: woundWords(hits, damage.value, marked),
    details: [...limbHitWords(struck, hits), ...saveWords(marked)],
    workings: [...(hits.length > 1 ? perHit : []), damage, ...saves],
    changed: [spendLuck(withWounds(struck, { fnff3: marked.wounds }), luck)],
    struck: hits.map(({ location }) => location),
    seen: seenHits(actor, damage.value > 0, hits),
  };
}

function totalOf(hits: Hit[]): Working {
  const [only] = hits;
  if (only && hits.length === 1) return only.boxes;
  const total = hits.reduce((boxes, hit) => boxes + hit.boxes.value, 0);
  return sum('Boxes', term(`${hits.length} hits`, total));
}

function offerLuck(
  roll: Roll,
  victim: Victim,
  dealt: Working,
  left: number,
  struck?: Location,
): number {
  const max = Math.min(left, dealt.value);
  if (max === 0) return 0;
  const whatItBuys = (points: number): string => {
    const damage = dealt.value - points;
    if (damage === 0) return 'no wound';
    if (victim.wounds.boxes + damage >= BOXES) return 'dead';
    return percent(chanceOf((dice) => !isDown(markBoxes(dice, victim, damage).wounds)));
  };
  const aside = (): Aside => asideOf(victim, dealt, struck);
  return roll(luckRequest(max, { hint: 'chance to stay conscious', caption: whatItBuys, aside }));
}

function asideOf(victim: Victim, boxes: Working, struck?: Location): Aside {
  const track = damageTrack(victim.wounds.boxes, boxes.value);
  return { working: boxes, body: bodyOf(victim, struck), track };
}

function woundWords(hits: Hit[], damage: number, { wounds }: Marked): string {
  const [first] = hits;
  const isSingle = first && hits.length === 1;
  const where = isSingle ? LOCATION_NAMES[first.location].toLowerCase() : `${hits.length} hits`;
  if (!hits.some((hit) => hit.gotThrough)) return `The armour holds (${where})`;
  if (damage === 0) return `No wound (${where})`;
  const state = isDown(wounds) ? statusOf(wounds).label : 'Conscious';
  return `${counted(damage, 'box', 'boxes')} (${where}). ${state}`;
}

function saveWords({ save, wounds }: Marked): string[] {
  if (!save) return [];
  const needs = `needs ${numeral(save.number.value)} or under`;
  return [`Stun save at ${numeral(-wounds.boxes)} ${needs}: ${save.words}`];
}
