// A wound in words: one line to read aloud, and a few under it however many hits there were.
import { numeral } from '../../../core/numbers';
import { LOCATION_NAMES } from '../../sheet/armour';
import { LOCATIONS } from '../../sheet/sheet';
import type { SaveBases } from '../../sheet/stats';
import { type Hit, MAIMING, totalDamage } from './damage';
import { type Saves, saveNumber } from './saves';
import type { ClassicWounds } from './stored';
import { isDying, statusOf } from './wounds';

/** `landed` also counts the hits that came after the one that killed. */
export function woundSummary(hits: Hit[], landed: number, after: ClassicWounds): string {
  const [first] = hits;
  const where = first && landed === 1 ? LOCATION_NAMES[first.location] : `${landed} hits`;
  const damage = totalDamage(hits).value;
  if (damage === 0) return `${where}: no wound`;
  const byWhen = hits.length < landed ? ` by hit ${hits.length}` : '';
  return `${where}: ${damage} damage${byWhen}. ${statusOf(after).label}`;
}

export function woundDetails(hits: Hit[], saves: Saves, bases: SaveBases): string[] {
  const lines = hits.length > 1 ? [tally(hits)] : [];
  const limbs = hits.flatMap(({ severs }) =>
    severs ? [LOCATION_NAMES[severs].toLowerCase()] : [],
  );
  if (limbs.length > 0) lines.push(`Over ${MAIMING} takes the ${limbs.join(', ')}`);
  if (hits.some(({ kills }) => kills)) lines.push(`Over ${MAIMING} in the head kills`);
  lines.push(...saves.rolled.map(({ words }) => words));
  if (isDying(saves.wounds)) {
    const { value } = saveNumber('death', bases, saves.wounds.damage);
    lines.push(`Death save each turn: ${numeral(value)} or under`);
  }
  return lines;
}

/** "Head 2 · Torso 3 + 1 · 3 stopped". */
function tally(hits: Hit[]): string {
  const wounds = hits.filter((hit) => hit.damage.value > 0);
  const parts = LOCATIONS.flatMap((location) => {
    const here = wounds.filter((hit) => hit.location === location);
    const amounts = here.map((hit) => hit.damage.value).join(' + ');
    return here.length > 0 ? [`${LOCATION_NAMES[location]} ${amounts}`] : [];
  });
  const stopped = hits.filter(({ damage, toLimb }) => damage.value === 0 && !toLimb).length;
  return [...parts, ...(stopped > 0 ? [`${stopped} stopped`] : [])].join(' · ');
}
