// What a 1 on the attack die does, played out.

import { fire, roundsLeft } from '../../common/magazine';
import { alliesOf, seenAs } from '../../common/target';
import type { Outcome } from '../../contracts/action';
import { d10, type Roll, rollsOf, spoken } from '../../core/dice';
import { range } from '../../core/numbers';
import type { Working } from '../../core/workings';
import type { CyberpunkFighter, CyberpunkScene } from '../scene';
import { damageWords } from '../sheet/load-names';
import { RELIABILITY, type Weapon } from '../sheet/sheet';
import { canDrop, dropped, jammed, stuck } from '../sheet/trouble';
import { isAutomatic, isUnarmed, isUsedUp } from '../sheet/weapons';
import type { Aim } from './aim';
import { hitEach } from './caught';

/** The scene's actor has paid for the attack. */
interface Slip {
  scene: CyberpunkScene;
  weapon: Weapon;
  roll: Roll;
}

interface Mishap {
  upTo: number;
  caption: string;
  play(slip: Slip): Outcome;
}

const PLAIN_MISS = 'a plain miss';

const MISHAPS: Mishap[] = [
  { upTo: 4, caption: 'Nothing', play: () => ending(PLAIN_MISS) },
  { upTo: 5, caption: 'Drop', play: drop },
  { upTo: 6, caption: 'Goes off', play: goOff },
  { upTo: 7, caption: 'Jam', play: jam },
  { upTo: 8, caption: 'Self', play: hitSelf },
  { upTo: 10, caption: 'Ally', play: hitAlly },
];

export function fumble(before: CyberpunkScene, aim: Aim, total: Working, roll: Roll): Outcome {
  const slip = { scene: { ...before, actor: aim.after }, weapon: aim.weapon, roll };
  const mishap = isAutomatic(aim.weapon) ? undefined : rollOnTable(rollsOf(aim.after, roll));
  const outcome = (mishap?.play ?? jam)(slip);
  return {
    ...outcome,
    summary: `Fumble${mishap ? ` (${mishap.face})` : ''}: ${outcome.summary}`,
    workings: [total, ...(outcome.workings ?? [])],
    seen: [...seenAs(aim.target.who, 'fumble'), ...(outcome.seen ?? [])],
  };
}

function rollOnTable(roll: Roll): Mishap & { face: number } {
  const at = (face: number): Mishap => MISHAPS.find(({ upTo }) => face <= upTo) as Mishap;
  const face = roll({ ...d10('Fumble'), caption: (value) => at(value).caption });
  return { ...at(face), face };
}

function ending(summary: string, ...changed: CyberpunkFighter[]): Outcome {
  return { summary, changed };
}

function fails({ scene, weapon, roll }: Slip): boolean {
  const { failsUpTo } = RELIABILITY[weapon.reliability ?? 'standard'];
  const isFailure = (face: number): boolean => face <= failsUpTo;
  const request = { ...d10(`Reliability, over ${failsUpTo}`), fails: isFailure };
  return isFailure(rollsOf(scene.actor, roll)(request));
}

function drop({ scene, weapon }: Slip): Outcome {
  if (isUsedUp(weapon) || !canDrop(scene.actor, weapon)) return ending(PLAIN_MISS);
  return ending('the weapon is dropped', dropped(scene.actor, weapon));
}

function goOff(slip: Slip): Outcome {
  const { scene, weapon } = slip;
  if (weapon.kind !== 'gun') return ending('it strikes something harmless');
  if (roundsLeft(scene.actor, weapon) === 0) return ending('the gun is empty');
  if (!fails(slip)) return ending('the gun holds its fire');
  return ending('the gun goes off again', fire(scene.actor, weapon, 1));
}

function jam(slip: Slip): Outcome {
  const { scene, weapon } = slip;
  if (weapon.kind === 'thrown' || isUnarmed(weapon)) return ending(PLAIN_MISS);
  if (weapon.kind === 'melee')
    return ending('the weapon is stuck for a turn', stuck(scene, weapon));
  return fails(slip) ? ending('the gun jams', jammed(scene.actor, weapon)) : ending('no jam');
}

function hitSelf(slip: Slip): Outcome {
  return strike(slip, slip.scene.actor, 'you hit yourself');
}

function hitAlly(slip: Slip): Outcome {
  const allies = alliesOf(slip.scene);
  if (allies.length === 0) return ending('you hit an ally, if one is near');
  const name = (key: number): string => allies[key - 1]?.name ?? 'Nobody is near';
  const question = {
    ...spoken('Which ally is hit?', 0, allies.length, range(0, allies.length)),
    name,
  };
  const ally = allies[rollsOf(slip.scene.actor, slip.roll)(question) - 1];
  return ally ? strike(slip, ally, `you hit ${ally.name}`) : ending('no ally is in the way');
}

function strike(
  { scene, weapon, roll }: Slip,
  who: { id: string; name: string },
  summary: string,
): Outcome {
  const caught = [{ id: who.id, name: who.name, coverSp: 0 }];
  const fallout = { weapon, power: damageWords(weapon, scene.table), caught, paid: [scene.actor] };
  const [hit = ending('')] = hitEach(scene, fallout, roll);
  return { ...hit, summary, details: [hit.summary] };
}
