// Reads damage as people write it. What is not plainly one amount gets a reason, never a 0.

export interface DamageDice {
  count: number;
  sides: number;
  /** 0.5 for "1d6/2", 3 for "2d6x3", -1 for dice that are taken away. */
  factor: number;
}

export interface Damage {
  dice: DamageDice[];
  flat: number;
  /** The text says AP. */
  piercing: boolean;
}

export type DamageReading = { ok: true; damage: Damage } | { ok: false; reason: string };

const MAX_DAMAGE_TEXT = 80;
const MAX_DICE = 100;
const MAX_SIDES = 100;
const MAX_FLAT = 1000;

const PIERCING = /(?<![a-z])ap(?![a-z])/g;
const REMARK = /\([^()]*\)|\[[^[\]]*\]/g;
/** Brackets hold remarks, which change nothing. These would have changed the amount. */
const ARITHMETIC_REMARK = /^\s*\(.*d\d|\(\s*[+−x×-]\s*\d+\s*\)/i;
const DICE = /^(?<half>1\/2)?(?<count>\d*)d(?<sides>\d+)(?:\/(?<divisor>\d+)|[x*](?<times>\d+))?$/;

export function readDamage(text: string): DamageReading {
  if (text.length > MAX_DAMAGE_TEXT) {
    return { ok: false, reason: `Damage is at most ${MAX_DAMAGE_TEXT} characters.` };
  }
  const shown = `“${text.trim()}”`;
  const bare = withoutRemarks(text);
  if (ARITHMETIC_REMARK.test(text)) {
    return { ok: false, reason: `${shown} has arithmetic in brackets. Write it without them.` };
  }
  const formula = bare.replace(PIERCING, '').replace(/[\s.,;:*!†]+$/, '');
  if (formula.trim() === '') return { ok: false, reason: 'No damage is given.' };

  const damage = readFormula(formula);
  if (!damage) return { ok: false, reason: `${shown} ${faultIn(formula)}` };
  if (!isWithinLimits(damage)) {
    const limits = `1 to ${MAX_DICE} dice of 2 to ${MAX_SIDES} sides, and ${MAX_FLAT} added`;
    return { ok: false, reason: `${shown} is outside the limits: ${limits}.` };
  }
  return { ok: true, damage: { ...damage, piercing: bare.search(PIERCING) >= 0 } };
}

export function averageOf({ dice, flat }: Damage): number {
  const averages = dice.map(({ count, sides, factor }) => ((count * (sides + 1)) / 2) * factor);
  return averages.reduce((total, average) => total + average, flat);
}

function withoutRemarks(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replaceAll('×', 'x')
    .replaceAll('⁄', '/')
    .replace(/[([]\s*ap\s*[)\]]/, ' ap ')
    .replace(REMARK, ' ');
}

function readFormula(formula: string): Damage | undefined {
  // "2d6 1" must not close up into "2d61".
  if (/\d\s+\d/.test(formula)) return undefined;
  const damage: Damage = { dice: [], flat: 0, piercing: false };
  for (const part of formula.replace(/\s/g, '').split(/(?=[+-])/)) {
    const sign = part.startsWith('-') ? -1 : 1;
    const amount = part.replace(/^[+-]/, '');
    if (/^\d+$/.test(amount)) {
      damage.flat += sign * Number(amount);
      continue;
    }
    const found = DICE.exec(amount)?.groups;
    if (!found || (found.half && found.count)) return undefined;
    const divisor = found.half ? 2 : Number(found.divisor ?? 1);
    const factor = (sign * Number(found.times ?? 1)) / divisor;
    damage.dice.push({ count: Number(found.count || 1), sides: Number(found.sides), factor });
  }
  return damage;
}

function isWithinLimits({ dice, flat }: Damage): boolean {
  const allDice = dice.reduce((total, { count }) => total + count, 0);
  const isSound = ({ count, sides, factor }: DamageDice): boolean =>
    count > 0 && sides > 1 && sides <= MAX_SIDES && factor !== 0 && Math.abs(factor) <= MAX_DICE;
  return dice.every(isSound) && allDice <= MAX_DICE && Math.abs(flat) <= MAX_FLAT;
}

function faultIn(formula: string): string {
  if (/d\s*\d.*(\/|,|\bor\b).*d\s*\d/.test(formula)) {
    return 'gives several damages, by range or by load. Enter the one in use.';
  }
  if (!/d\s*\d/.test(formula)) return 'names no dice. Enter dice, such as 2d6+1.';
  return 'is not one amount of damage. Write it like 2d6+1, 1d6/2 or 3d6 AP.';
}
