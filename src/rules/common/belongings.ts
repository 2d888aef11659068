// Gear and money, which both families keep alike and no fight reads.
import { readWithin } from '../core/numbers';
import { MAX_NAME, MAX_ROWS } from '../core/stored';

export const COUNT = { min: 0, max: 99_999 };
export const MONEY = { min: -1e12, max: 1e12 };
/** The history travels in character links, which must stay short enough to scan. */
const MAX_PAYMENTS = 50;

export interface Item {
  id: string;
  name: string;
  count: number;
  note?: string | undefined;
}

export interface Payment {
  id: string;
  /** Below 0 where it was paid out. */
  amount: number;
  note: string;
}

export interface Belongings {
  gear: Item[];
  money: number;
  /** The latest, oldest first. */
  payments: Payment[];
}

export const NO_BELONGINGS: Belongings = { gear: [], money: 0, payments: [] };

/** An item for each line. The lines that the list has no room for are the note of its last row. */
export function gearFromText(text: string): Item[] {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const room = lines.length > MAX_ROWS ? MAX_ROWS - 1 : MAX_ROWS;
  const items = lines.slice(0, room).map(namedBy);
  if (lines.length > room) items.push({ name: 'More gear', note: lines.slice(room).join('\n') });
  return items.map((item, index) => ({ id: `g${index + 1}`, count: 1, ...item }));
}

/** A line that is too long for a name runs on in the note, from a space if it has one. */
function namedBy(line: string): Pick<Item, 'name' | 'note'> {
  if (line.length <= MAX_NAME) return { name: line };
  const space = line.lastIndexOf(' ', MAX_NAME);
  const name = line.slice(0, space > 0 ? space : MAX_NAME).replace(/\p{Surrogate}$/u, '');
  return { name: name.trimEnd(), note: line.slice(name.length).trimStart() };
}

const COUNT_FIRST = /^(?<count>\d{1,5}) ?[x×] (?<name>.+)$/i;
const COUNT_LAST = /^(?<name>.+) [x×] ?(?<count>\d{1,5})$/i;
const BRACKETED = /(?<=.)[([](?:[x×] ?(\d{1,5})|(\d{1,5}) ?[x×])[)\]]$/i;

/** "Rope", "Flare x3", "Flare (x3)" or "3 x Flare". */
export function readItem(typed: string): Omit<Item, 'id'> {
  const line = typed.trim().replace(BRACKETED, ' x$1$2');
  const { name = line, count = 1 } =
    (COUNT_FIRST.exec(line) ?? COUNT_LAST.exec(line))?.groups ?? {};
  return { name: name.trim(), count: Number(count) };
}

export function itemWords({ name, count, note }: Item): string {
  return [name, count === 1 ? '' : `× ${count}`, note].filter(Boolean).join(' ');
}

/** The payments that typed text can mean: one where it has a sign, else out and in. */
export function readAmounts(typed: string): number[] {
  const bare = typed.normalize('NFKC').replace(/eb|ed|[$€£¥]/gi, '');
  const amount = readWithin(
    bare.replace(/^\s*([+−–—-])\s*/, (_, sign) => sign),
    MONEY,
  );
  if (!amount) return [];
  return amount < 0 || bare.includes('+') ? [amount] : [-amount, amount];
}

export function withPayment<Owner extends Belongings>(owner: Owner, payment: Payment): Owner {
  const payments = [...owner.payments, payment].slice(-MAX_PAYMENTS);
  return { ...owner, money: owner.money + payment.amount, payments };
}

/** "1,875" and "−475"; and "+1,200" for a payment. */
export function moneyWords(amount: number, signDisplay: 'auto' | 'always' = 'auto'): string {
  return amount.toLocaleString('en', { signDisplay }).replace('-', '−');
}
