import type { Toggle } from '../../core/form';
import { signed } from '../../core/numbers';
import { term } from '../../core/workings';
import type { Weapon } from '../sheet/sheet';

export interface Modifier extends Toggle {
  name: string;
  value: number;
  /** The kinds of weapon that it can apply to, if not all. */
  only?: Weapon['kind'][];
  /** Full auto takes none, and running spoils it. */
  isAim?: boolean;
}

function modifier(id: string, name: string, value: number, more?: Partial<Modifier>): Modifier {
  return { id, name, value, label: `${name} ${signed(value)}`, ...more };
}

function under(heading: string, ...modifiers: Modifier[]): Modifier[] {
  return modifiers.map((one) => ({ ...one, heading }));
}

const RANGED: Weapon['kind'][] = ['gun', 'thrown'];

/** These clear after each attack. */
export const MODIFIERS: Modifier[] = [
  ...under(
    'Aim',
    modifier('aim1', 'Aimed', 1, { group: 'aim', isAim: true, only: RANGED, common: true }),
    modifier('aim2', 'Aimed 2 turns', 2, { group: 'aim', isAim: true, only: RANGED }),
    modifier('aim3', 'Aimed 3 turns', 3, { group: 'aim', isAim: true, only: RANGED }),
    modifier('snap', 'Snap shot', -3, { group: 'aim' }),
    modifier('hip', 'From the hip', -2, { only: ['gun'] }),
    modifier('ricochet', 'Ricochet', -5, { only: RANGED }),
  ),
  ...under(
    'Attacker',
    modifier('running', 'Running', -3, { common: true }),
    modifier('ambush', 'Ambush', 5),
    modifier('blinded', 'Blinded', -3),
    modifier('turning', 'Turning to face', -2),
    modifier('two', 'Two weapons', -3),
    modifier('turret', 'Turret', 2, { group: 'mount', only: ['gun'] }),
    modifier('vehicle', 'Vehicle mount', -4, { group: 'mount', only: ['gun'] }),
  ),
  ...under(
    'The target',
    modifier('immobile', 'Target immobile', 4, { group: 'speed' }),
    modifier('fast1', 'Target REF over 10', -3, { group: 'speed' }),
    modifier('fast2', 'Target REF over 12', -4, { group: 'speed' }),
    modifier('fast3', 'Target REF over 14', -5, { group: 'speed' }),
    modifier('silhouette', 'Silhouetted', 2, { only: RANGED }),
    modifier('large', 'Large target', 4, { group: 'size' }),
    modifier('small', 'Small target', -4, { group: 'size' }),
    modifier('tiny', 'Tiny target', -6, { group: 'size' }),
  ),
];

export const CALLED_SHOT = term('Called shot', -4);
