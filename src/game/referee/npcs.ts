// Generic NPCs of our own: what each kind carries as it grows more dangerous.

import type { Sheet } from '../../rules/contracts/fighter';
import type { Starters } from '../../rules/contracts/guide';
import type { Arm, Build, Outfit, Threat } from '../../rules/contracts/npc';
import { type Die, oneOf } from '../../rules/core/dice';
import { isSame } from '../../rules/core/stored';

type ByThreat<Value> = [Value, Value, Value, Value];

export interface NpcKind extends Pick<Build, 'training' | 'isProfessional' | 'trade'> {
  name: string;
  /** One of them is drawn. */
  guns: ByThreat<[Arm, ...Arm[]]>;
  /** One of them is drawn, and may be nothing. */
  spares: [Arm | null, ...(Arm | null)[]];
  outfits: ByThreat<Outfit>;
}

export const THREATS: { level: Threat; name: string }[] = [
  { level: 0, name: 'Weak' },
  { level: 1, name: 'Average' },
  { level: 2, name: 'Tough' },
  { level: 3, name: 'Elite' },
];

// biome-ignore format: one row for each part of a kind
export const NPC_KINDS: NpcKind[] = [
  {
    name: 'Ganger', trade: 'street', training: 0, isProfessional: false,
    guns: [['lightPistol'], ['mediumPistol', 'smg'], ['heavyPistol'], ['shotgun', 'rifle']],
    spares: ['knife', 'knife', 'sword'],
    outfits: ['none', 'street', 'light', 'medium'],
  },
  {
    name: 'Guard', trade: 'watch', training: 0, isProfessional: false,
    guns: [['mediumPistol'], ['mediumPistol', 'smg'], ['heavyPistol', 'shotgun'], ['rifle']],
    spares: [null, 'knife', 'lightPistol'],
    outfits: ['street', 'light', 'medium', 'heavy'],
  },
  {
    name: 'Cop', trade: 'law', training: 0, isProfessional: false,
    guns: [['mediumPistol'], ['heavyPistol'], ['heavyPistol', 'shotgun'], ['rifle']],
    spares: [null, 'lightPistol'],
    outfits: ['street', 'light', 'medium', 'hard'],
  },
  {
    name: 'Soldier', trade: 'field', training: 1, isProfessional: true,
    guns: [['smg'], ['rifle'], ['rifle'], ['rifle']],
    spares: ['knife', 'mediumPistol'],
    outfits: ['light', 'medium', 'heavy', 'hard'],
  },
  {
    name: 'Solo', trade: 'watch', training: 1, isProfessional: true,
    guns: [['mediumPistol'], ['heavyPistol', 'smg'], ['heavyPistol', 'shotgun'], ['rifle']],
    spares: ['knife', 'sword', 'lightPistol'],
    outfits: ['street', 'light', 'medium', 'heavy'],
  },
  {
    name: 'Nomad', trade: 'road', training: 0, isProfessional: false,
    guns: [['lightPistol', 'mediumPistol'], ['heavyPistol'], ['shotgun'], ['rifle']],
    spares: ['knife', 'sword', 'mediumPistol'],
    outfits: ['street', 'street', 'light', 'medium'],
  },
  {
    name: 'Civilian', trade: 'office', training: -1, isProfessional: false,
    guns: [['lightPistol'], ['lightPistol'], ['mediumPistol'], ['heavyPistol']],
    spares: [null, null, 'knife'],
    outfits: ['none', 'none', 'street', 'light'],
  },
];

interface Order {
  kind: NpcKind;
  threat: Threat;
  count: number;
}

/** No two have the same stats, skills and kit. There are thousands of each kind and threat. */
export function makeNpcs(starters: Starters, { kind, threat, count }: Order, die: Die): Sheet[] {
  const sheets: Sheet[] = [];
  while (sheets.length < count) {
    const sheet = starters.npc(buildOf(kind, threat, die), die);
    if (!sheets.some((other) => isSame(other, sheet))) sheets.push(sheet);
  }
  return sheets;
}

function buildOf(kind: NpcKind, threat: Threat, die: Die): Build {
  const { name, training, isProfessional, trade } = kind;
  const gun = oneOf(kind.guns[threat], die);
  const spare = oneOf(kind.spares, die);
  return {
    role: `${THREATS[threat]?.name} ${name.toLowerCase()}`,
    threat,
    training,
    isProfessional,
    trade,
    arms: spare && spare !== gun ? [gun, spare] : [gun],
    outfit: kind.outfits[threat],
  };
}
