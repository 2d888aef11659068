// The target's half of an attack: the hits, then Luck and the saves.

import { luckRequest } from '../../../common/asking';
import { luckLeft, spendLuck } from '../../../common/luck';
import type { Outcome } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import { type Roll, rollsOf } from '../../../core/dice';
import { percent } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import type { Aside } from '../../../core/shapes';
import { plus, term } from '../../../core/workings';
import { namedHit, numbered } from '../../attack/hits';
import { rollSave } from '../../check';
import { limbHitWords, seenHits, withLimbHit } from '../../cyberware/limb-hits';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { spNow, withSp } from '../../sheet/armour';
import type { Location } from '../../sheet/sheet';
import type { Blow } from './blow';
import { ALIGHT_WORDS, setAlight } from './burn';
import { bodyOf, type Hit, rollHit, totalDamage, victimOf, withHit } from './damage';
import { isStaged } from './options';
import { type LuckChoice, rollSaves, savesAfterWound, saveWorkings } from './saves';
import { woundDetails, woundSummary } from './wound-words';
import { damageTrack, isDead, woundsOf } from './wounds';

const SURE_SAVE = 10;

/** The scene's actor is the one who is hit. The `attacker` rolls for location and damage. */
export function suffer(
  scene: CyberpunkScene,
  blows: Blow[],
  coverSp: number,
  roll: Roll,
  attacker = scene.actor,
): Outcome {
  const { actor } = scene;
  const { hits, struck } = takeBlows(scene, blows, coverSp, rollsOf(attacker, roll));
  const dealt = totalDamage(hits);
  const victim = victimOf(struck, coverSp);
  const aside = (): Aside => ({
    working: dealt,
    body: bodyOf(victim, hits.length === 1 ? hits[0]?.location : undefined),
    track: damageTrack(woundsOf(actor).damage, dealt.value),
  });

  const ownRoll = rollsOf(actor, (request) => roll({ ...request, aside }));
  const lostLimb = hits.some((hit) => hit.severs);
  const due = dealt.value > 0 ? savesAfterWound(victim.wounds, lostLimb) : [];
  const saves = rollSaves(ownRoll, due, victim, offerLuck(ownRoll, luckLeft(scene, actor), aside));
  const burns =
    !isDead(saves.wounds) &&
    hits.some((hit, index) => hit.damage.value > 0 && blows[index]?.load.burns);
  const after = spendLuck(withWounds(struck, { classic: saves.wounds }), saves.luckSpent);
  const perHit = hits.map((hit, index) => namedHit(hit.damage, index, hit.location));
  return {
    summary: woundSummary(hits, blows.length, saves.wounds),
    details: [
      ...limbHitWords(struck, hits),
      ...woundDetails(hits, saves, victim.bases),
      ...(burns ? [ALIGHT_WORDS] : []),
    ],
    workings: [...(hits.length > 1 ? perHit : []), dealt, ...saveWorkings(saves)],
    changed: [burns ? setAlight(after) : after],
    struck: hits.map(({ location }) => location),
    seen: seenHits(actor, dealt.value > 0, hits),
  };
}

/** One after another, since each may wear the armour, and no further than the one that kills. */
function takeBlows(
  { actor, table }: CyberpunkScene,
  blows: Blow[],
  coverSp: number,
  roll: Roll,
): { hits: Hit[]; struck: CyberpunkFighter } {
  const hits: Hit[] = [];
  let struck = actor;
  for (const [index, blow] of blows.entries()) {
    const hit = rollHit(numbered(roll, index, blows.length), blow, victimOf(struck, coverSp));
    hits.push(hit);
    struck = withLimbHit(withWounds(struck, { classic: withHit(woundsOf(struck), hit) }), hit);
    if ((hit.toLimb ?? hit.damage).value > 0 && isStaged(table))
      struck = holed(struck, hit.location);
    if (isDead(woundsOf(struck))) break;
  }
  return { hits, struck };
}

/** A hit that gets through has passed every layer. */
function holed(fighter: CyberpunkFighter, at: Location): CyberpunkFighter {
  return fighter.sheet.armour
    .filter((layer) => layer.worn && spNow(fighter, layer, at) > 0)
    .reduce((worn, layer) => withSp(worn, layer, at, spNow(worn, layer, at) - 1), fighter);
}

export function offerLuck(roll: Roll, pool: number, aside: () => Aside): LuckChoice {
  return (number, spent) => {
    const max = Math.min(pool - spent, SURE_SAVE - number.value);
    if (max <= 0 || number.value + max < 1) return 0;
    const whatItBuys = (points: number): string =>
      percent(chanceOf((dice) => rollSave(dice, plus(number, term('Luck', points))).passed));
    const hint = `chance to make the ${number.label.toLowerCase()}`;
    return roll(luckRequest(max, { hint, caption: whatItBuys, aside }));
  };
}
