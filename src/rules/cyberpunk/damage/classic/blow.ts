// What a weapon does with one hit, before it meets any armour.

import type { Table } from '../../../contracts/table';
import { type Damage, type DamageDice, readDamage } from '../../../core/damage-notation';
import { dice, type Roll, type Rule } from '../../../core/dice';
import { range, signed, UNROUNDED } from '../../../core/numbers';
import { atLeast, sum, type Term, term, times, type Working } from '../../../core/workings';
import type { BandId } from '../../attack/range';
import { type Load, loadOf, withLoad } from '../../sheet/loads';
import type { Location, Weapon } from '../../sheet/sheet';
import { damageOf } from '../../sheet/shotguns';
import { meleeDamage, type Played } from '../../sheet/stats';

/** A weapon's damage dice and its load, with what its wielder adds. */
export interface Power {
  damage: Damage;
  bonuses: Term[];
  load: Load;
  /** A monoblade's, on a natural 10. */
  isDoubled?: boolean;
}

export type PowerReading = { ok: true; power: Power } | { ok: false; reason: string };

export interface Blow {
  /** Undefined where the location is to be rolled. */
  at: Location | undefined;
  load: Load;
  damage: Rule<Working>;
  /** The best that `damage` can give, where there are dice to spare. */
  most?: Working;
  isPointBlank?: boolean;
}

export function readPower(text: string, load: Load, bonuses: Term[] = []): PowerReading {
  const reading = readDamage(text);
  if (!reading.ok) return reading;
  return { ok: true, power: { damage: reading.damage, bonuses, load } };
}

/** `wielder` adds the melee bonus, where there is someone swinging it. */
export function powerOf(weapon: Weapon, table: Table, wielder?: Played): PowerReading {
  const bonuses = weapon.kind === 'melee' && wielder ? meleeDamage(wielder, weapon) : [];
  return readPower(damageOf(weapon), loadOf(table, weapon.load), bonuses);
}

/** A shotgun's damage falls off at Medium range, and again beyond it. */
export function atRange(power: Power, band: BandId | undefined): Power {
  const { further, ...near } = power.damage;
  if (!further) return power;
  const [medium, long] = further;
  const byBand = { pointBlank: near, short: near, medium, long, extreme: long };
  return { ...power, damage: { ...near, ...byBand[band ?? 'short'] } };
}

export function blowOf(power: Power, at?: Location, isPointBlank = false): Blow {
  const most = totalOf(power, (group) => term(`${groupText(group)} at its most`, bestSum(group)));
  const rolled = (roll: Roll): Working =>
    totalOf(power, (group) => {
      const request = dice(group.count, group.sides, `Damage, ${group.count}d${group.sides}`);
      return term(groupText(group), roll(request));
    });
  const damage = isPointBlank ? (): Working => most : rolled;
  return { at, load: power.load, most, isPointBlank, damage };
}

export function volleyOf(blow: Blow, hits: number): Blow[] {
  return range(1, hits).map(() => blow);
}

/** The dice and all that is added to them, in a form that reads back the same: "1d6/2+2". */
export function diceText({ damage, bonuses }: Power): string {
  return [damage, ...(damage.further ?? [])].map((amount) => amountText(amount, bonuses)).join('/');
}

function amountText(damage: Pick<Damage, 'dice' | 'flat'>, bonuses: Term[]): string {
  const groups = damage.dice.map((group) => `${group.factor < 0 ? '−' : '+'}${groupText(group)}`);
  const flat = bonuses.reduce((total, { value }) => total + value, damage.flat);
  return [...groups, flat === 0 ? '' : signed(flat)].join('').replace(/^\+/, '') || '0';
}

export function powerWords(power: Power): string {
  return withLoad(diceText(power), power.load) + (power.isDoubled ? ', doubled' : '');
}

/** Divided dice round up, so that 1d6/2 is 1 to 3. */
function totalOf(
  { damage, bonuses, isDoubled }: Power,
  sumOf: (group: DamageDice) => Term,
): Working {
  const groups = damage.dice.map((group) => {
    const { label, value } = sumOf(group);
    return term(label, Math.sign(group.factor) * Math.ceil(scaled(value, Math.abs(group.factor))));
  });
  const [first = term('Weapon', 0), ...rest] = [...groups, term('Weapon', damage.flat), ...bonuses];
  const total = atLeast(sum('Damage', first, ...rest), 0);
  return times(total, 'Natural 10', isDoubled ? 2 : 1, UNROUNDED);
}

function scaled(value: number, factor: number): number {
  return factor < 1 ? value / Math.round(1 / factor) : value * factor;
}

function bestSum({ count, sides, factor }: DamageDice): number {
  return factor > 0 ? count * sides : count;
}

function groupText({ count, sides, factor }: DamageDice): string {
  const size = Math.abs(factor);
  if (size === 1) return `${count}d${sides}`;
  return `${count}d${sides}${size < 1 ? `/${Math.round(1 / size)}` : `×${size}`}`;
}
