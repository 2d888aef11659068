// Reads damage as people write it: an amount, and remarks after it or in brackets. What is not
// plainly one amount gets a reason, never a 0, and a remark that is not understood is handed back.

export interface DamageDice {
  count: number;
  sides: number;
  /** 0.5 for "1d6/2", 3 for "2d6x3", -1 for dice that are taken away. */
  factor: number;
}

interface Amount {
  dice: DamageDice[];
  flat: number;
}

export interface Damage extends Amount {
  /** A shotgun's second and third amounts, for longer ranges. */
  further?: [medium: Amount, long: Amount];
  /** The share of SP that the text says is left to stop it. */
  piercing: 'none' | 'half' | 'third' | 'quarter';
  /** All other remarks, such as "stun". */
  unused: string[];
}

/** The formula that a text starts with, as it was read. */
interface Start extends Pick<Damage, 'further'> {
  formula: string;
  amount: Amount | undefined;
}

interface Remarks {
  shares: Damage['piercing'][];
  isAp: boolean;
  unused: string[];
}

export type DamageReading = { ok: true; damage: Damage } | { ok: false; reason: string };

const MAX_DAMAGE_TEXT = 80;
const MAX_DICE = 100;
const MAX_FLAT = 1000;
/** Any other is a slip, such as "2d61" for "2d6+1". */
const SIDES = [2, 3, 4, 5, 6, 8, 10, 12, 20, 100];

const TERM = String.raw`(?:(?:1/2 ?)?(?:\d+ ?d ?|d)\d+(?: ?[/x*] ?\d+)?|\d+)`;
const AMOUNT = new RegExp(`^${TERM}(?: ?[+-] ?${TERM})*`, 'i');
const DICE = /^(?<half>1\/2)?(?<count>\d*)d(?<sides>\d+)(?:\/(?<divisor>\d+)|[x*](?<times>\d+))?$/;
const SHOT = String.raw`\d+ ?d ?\d+(?: ?[+-] ?\d+)?`;
const THREE_RANGES = new RegExp(`^(${SHOT}) ?/ ?(${SHOT}) ?/ ?(${SHOT})`, 'i');
/** "4/3/2d6" */
const THREE_COUNTS = /^(\d+) ?\/ ?(\d+) ?\/ ?(\d+) ?d ?(\d+)(?!\d| ?[+-] ?\d)/i;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
/** These would have changed the amount. */
const BRACKETED_ARITHMETIC = /^\(.*d\d|[([] ?[+x*/-] ?\d+(d\d+)? ?[)\]]/i;

const CALIBRE = /(\d*\.\d+|\d+(?= ?(mm|ga))|\b00)(x\d+)? ?(mm|gauge|ga|cal|acp|magnum)?\b/gi;
const AP = /\b(ap|armou?r[ -]?piercing)\b( (rounds?|ammo|ammunition|bullets?|shells?))?/i;
const API = /\bapi\b|\bap incendiary|incendiary ap\b/i;
const BETWEEN_CLAUSES = /[,;]|\+(?= ?[a-z]{2})/i;
const SHARES: [pattern: RegExp, share: Damage['piercing']][] = [
  [/(x ?)?(1\/2|half|halves) ?(sp|armou?r)\b|\bsp ?(x? ?1\/2|\/ ?2|halved)/i, 'half'],
  [/(x ?)?1\/3 ?(sp|armou?r)\b|\bsp ?(x? ?1)?\/ ?3/i, 'third'],
  [/(x ?)?1\/4 ?(sp|armou?r)\b|\bsp ?(x? ?1)?\/ ?4/i, 'quarter'],
];

export function readDamage(text: string): DamageReading {
  if (text.length > MAX_DAMAGE_TEXT) {
    return { ok: false, reason: `Damage is at most ${MAX_DAMAGE_TEXT} characters.` };
  }
  if (text.trim() === '') return { ok: false, reason: 'No damage is given.' };
  const refusal = (fault: string): DamageReading => ({
    ok: false,
    reason: `“${text.trim()}” ${fault}`,
  });
  const plain = tidied(text);
  if (BRACKETED_ARITHMETIC.test(plain)) {
    return refusal('has arithmetic in brackets. Write it without them.');
  }

  const bare = tidied(plain.replace(BRACKETED, ' '))
    .replace(/^(ap) ?(.*)/i, '$2 $1')
    .replace(THREE_COUNTS, '$1d$4/$2d$4/$3d$4');
  const { formula, amount, further } = byRange(bare) ?? oneAmount(bare);
  const after = readRemarks([bare.slice(formula.length)]);
  if (!amount || !after.unused.every((words) => isAside(words, amount))) {
    return refusal(faultIn(bare));
  }
  const fault = [amount, ...(further ?? [])].map(faultOf).find(Boolean);
  if (fault) return refusal(fault);

  const bracketed = (plain.match(BRACKETED) ?? []).map((remark) => remark.slice(1, -1));
  const { shares, isAp, unused } = readRemarks([bare.slice(formula.length), ...bracketed]);
  if (new Set(shares).size > 1) return refusal('gives several shares of SP. Enter the one in use.');
  const piercing = shares[0] ?? (isAp ? 'half' : 'none');
  return { ok: true, damage: { ...amount, ...(further && { further }), piercing, unused } };
}

export function averageOf({ dice, flat }: Amount): number {
  const averages = dice.map(({ count, sides, factor }) => ((count * (sides + 1)) / 2) * factor);
  return averages.reduce((total, average) => total + average, flat);
}

function tidied(text: string): string {
  return text
    .replace(/[½⅓¼]/g, ' $&')
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replaceAll('×', 'x')
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ')
    .trim();
}

function oneAmount(text: string): Start {
  const formula = AMOUNT.exec(text)?.[0] ?? '';
  return { formula, amount: readAmount(formula) };
}

/** Three amounts that grow are something else, such as one for each load. */
function byRange(text: string): Start | undefined {
  const [formula = '', ...parts] = THREE_RANGES.exec(text) ?? [];
  const [amount, medium, long] = parts.map(readAmount);
  if (!amount || !medium || !long) return undefined;
  const fallsOff = averageOf(amount) >= averageOf(medium) && averageOf(medium) >= averageOf(long);
  return fallsOff ? { formula, amount, further: [medium, long] } : undefined;
}

function readAmount(formula: string): Amount | undefined {
  const amount: Amount = { dice: [], flat: 0 };
  const parts = formula
    .toLowerCase()
    .replaceAll(' ', '')
    .split(/(?=[+-])/);
  for (const part of parts) {
    const sign = part.startsWith('-') ? -1 : 1;
    const size = part.replace(/^[+-]/, '');
    if (/^\d+$/.test(size)) {
      amount.flat += sign * Number(size);
      continue;
    }
    const found = DICE.exec(size)?.groups;
    if (!found || (found.half && found.count)) return undefined;
    const divisor = found.half ? 2 : Number(found.divisor ?? 1);
    const factor = (sign * Number(found.times ?? 1)) / divisor;
    amount.dice.push({ count: Number(found.count || 1), sides: Number(found.sides), factor });
  }
  // "2-8" is no sum.
  return amount.dice.length > 0 || parts.length === 1 ? amount : undefined;
}

/** A clause counts only if all of it is understood: "no AP" and "½ SP if soft" pierce nothing. */
function readRemarks(remarks: string[]): Remarks {
  const read: Remarks = { shares: [], isAp: false, unused: [] };
  const clauses = remarks
    .flatMap((remark) => remark.replace(API, 'AP, incendiary').split(BETWEEN_CLAUSES))
    .map((clause) => clause.replace(/^[ :]+|[ .:*!†]+$/g, ''));
  for (const clause of clauses) {
    const [stated = '', share] = SHARES.find(([pattern]) => pattern.test(clause)) ?? [];
    const rest = clause.replace(stated, '').replace(AP, '').replace(CALIBRE, '');
    if (!/^[ :]*$/.test(rest)) read.unused.push(clause);
    else if (share) read.shares.push(share);
    else read.isAp ||= AP.test(clause);
  }
  return read;
}

/** Words after dice are a remark. A number, a sign or a stray letter may belong to the amount. */
function isAside(words: string, { dice }: Amount): boolean {
  return dice.length > 0 && /\p{L}{2}|^[@#]$/u.test(words) && !/\d|^mm\b/i.test(words);
}

function faultOf({ dice, flat }: Amount): string | undefined {
  const added = dice.filter(({ factor }) => factor > 0);
  const isSpan = ({ factor, sides }: DamageDice): boolean =>
    factor < 0 && added.every((other) => other.sides <= sides);
  if (dice.some(isSpan)) return 'seems to run from one damage to another. Enter the one in use.';

  const odd = dice.find(({ sides }) => !SIDES.includes(sides));
  if (odd) return `needs a die of ${odd.sides} sides. Write it like 2d6+1.`;
  const allDice = dice.reduce((total, { count }) => total + count, 0);
  const isSound = ({ count, factor }: DamageDice): boolean =>
    count > 0 && factor !== 0 && Math.abs(factor) <= MAX_DICE;
  if (!dice.every(isSound) || allDice > MAX_DICE || Math.abs(flat) > MAX_FLAT) {
    return `is outside the limits: 1 to ${MAX_DICE} dice, and ${MAX_FLAT} added.`;
  }
  return undefined;
}

function faultIn(formula: string): string {
  if (/d ?\d.*(\/|,|\bor\b).*d ?\d/i.test(formula)) {
    return 'gives several damages. Enter the one in use, or a shotgun’s three like 4d6/3d6/2d6.';
  }
  if (!/d\d/i.test(formula)) return 'names no dice. Enter dice, such as 2d6+1.';
  return 'is not one amount of damage. Write it like 2d6+1, 1d6/2 or 3d6 AP.';
}
