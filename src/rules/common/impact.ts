import type { Outcome, Seen, Sequel } from '../contracts/action';
import type { Scene } from '../contracts/scene';
import { type BodyPart, canAct } from '../core/shapes';

/** What an outcome amounts to, which decides how it looks. */
export interface Impact {
  /** `called` is an attack whose other half is someone else's. */
  look: Seen['result'] | 'out' | 'dead' | 'called' | undefined;
  /** Where the actor's own body was hit. */
  struck: BodyPart[];
  sequel?: Sequel;
}

const GRAVEST_FIRST = [
  'dead',
  'out',
  'wound',
  'damaged',
  'overpowered',
  'stopped',
  'called',
  'fumble',
  'miss',
  'helped',
  'noHelp',
] as const;

export function impactOf({ actor, fighters, damage, table }: Scene, outcome: Outcome): Impact {
  const { seen = [], shots = [], struck = [], sequel } = outcome;
  const falls = outcome.changed.flatMap((after) => {
    const before = fighters.find(({ id }) => id === after.id) ?? after;
    const status = damage.status(after, table);
    return canAct(status) || status.state === damage.status(before, table).state
      ? []
      : status.state;
  });
  const looks = [...falls, ...seen.map(({ result }) => result), shots.length > 0 && 'called'];
  return {
    look: GRAVEST_FIRST.find((look) => looks.includes(look)),
    struck: seen.some(({ targetId }) => targetId === actor.id) ? struck : [],
    ...(sequel && { sequel }),
  };
}
