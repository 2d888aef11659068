import { isAble } from '../../../common/able';
import type { Queue } from '../../../contracts/scene';
import type { CyberpunkFight, CyberpunkFighter } from '../../scene';
import { reaction } from '../../sheet/stats';
import { comingSegments, nextSegment, SEGMENTS, turnOf } from './turn';

interface Queued {
  fighter: CyberpunkFighter;
  able: boolean;
  /** 0 with no action to come. */
  segment: number;
  /** Within a segment, the higher goes first. */
  speed: number;
}

function standingsIn(fight: CyberpunkFight): Queued[] {
  const standings = fight.fighters.map((fighter): Queued => {
    const able = isAble(fight, fighter);
    const segment = able ? (nextSegment(fighter, fight.clock) ?? 0) : 0;
    const speed = turnOf(fighter).triggered ? Number.MAX_SAFE_INTEGER : reaction(fighter).value;
    return { fighter, able, segment, speed };
  });
  return standings.sort(
    (a, b) => b.segment - a.segment || Number(b.able) - Number(a.able) || b.speed - a.speed,
  );
}

/** The next occupied segment; undefined when the turn is over. */
export function countIn(fight: CyberpunkFight): number | undefined {
  const known = countOf(standingsIn(fight));
  // Strangers' segments are not known, but the referee has said where the count stands.
  return typeof fight.moment === 'number' ? Math.max(fight.moment, known ?? 0) : known;
}

function countOf([first]: Queued[]): number | undefined {
  return first && first.segment > 0 ? first.segment : undefined;
}

export function queue(fight: CyberpunkFight): Queue {
  const standings = standingsIn(fight);
  const count = countOf(standings);
  const tied = standings.filter((place) => place.segment === count);
  const now = tied.filter((place) => place.speed === tied[0]?.speed);
  const lanes = standings
    .filter(({ fighter, able }) => able && turnOf(fighter).total !== null)
    .map(({ fighter }) => ({
      id: fighter.id,
      spent: turnOf(fighter).spent,
      coming: comingSegments(fighter, fight.clock),
    }));
  const from = Math.max(SEGMENTS, ...lanes.flatMap((lane) => [...lane.spent, ...lane.coming]));
  const unrolled = standings.filter(({ fighter, able }) => able && turnOf(fighter).total === null);
  const holders = standings.filter(
    ({ fighter, able }) => able && turnOf(fighter).holding !== undefined,
  );
  return {
    moment: count,
    heading: count ? `segment ${count}` : '',
    rows: standings.map(({ fighter, segment }) => ({
      id: fighter.id,
      place: segment ? `${segment}` : '–',
      note: doing(fighter),
    })),
    now: now.map(({ fighter }) => fighter.id),
    ready: holders.map(({ fighter }) => fighter.id),
    unrolled: unrolled.map(({ fighter }) => fighter.id),
    note: tied.length > 1 ? tieWords(tied) : undefined,
    timeline: lanes.length > 0 ? { from, count, lanes } : undefined,
  };
}

export function doing(fighter: CyberpunkFighter): string | undefined {
  const { holding, busyUntil } = turnOf(fighter);
  if (holding !== undefined) return holding ? `Holding: ${holding}` : 'Holding';
  if (busyUntil !== undefined)
    return busyUntil > 0 ? `Busy until ${busyUntil}` : 'Busy past this turn';
  return fighter.place.defending ? 'Full defence' : undefined;
}

/** The slowest declares first and the fastest acts first. Equal Reaction is simultaneous. */
function tieWords(tied: Queued[]): string {
  const speeds = [...new Set(tied.map((place) => place.speed))];
  const groups = speeds.map((speed) => {
    const names = tied.filter((place) => place.speed === speed).map(({ fighter }) => fighter.name);
    return names.length > 1 ? `${names.join(' and ')} together` : names.join('');
  });
  if (groups.length === 1) return `Simultaneous: ${groups[0]}, declaring in secret.`;
  return `Declare: ${groups.toReversed().join(', then ')}. Act: ${groups.join(', then ')}.`;
}
