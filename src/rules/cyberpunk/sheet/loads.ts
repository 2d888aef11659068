// What a weapon hits with, as armour meets it: a kind of ammunition, or a blade's edge.
import type { Table } from '../../contracts/table';
import type { ChartRow } from '../../core/chart';
import { readNumber } from '../../core/numbers';

export interface Load {
  id: string;
  name: string;
  /** What is said after the damage, where that is not its name: "3d6 AP". */
  said?: string;
  /** Multiplies the SP of soft and of hard armour. */
  sp: { soft: number; hard: number };
  /** Multiplies what gets through, by the toughest armour in the way. */
  through: { bare: number; soft: number; hard: number };
  burns?: boolean;
  isBlade?: boolean;
}

export const LOAD_CHART_ID = 'loads';

const WHOLE = { bare: 1, soft: 1, hard: 1 };
const HALVED = { bare: 1 / 2, soft: 1 / 2, hard: 1 / 2 };
const HALF_SP = { soft: 1 / 2, hard: 1 / 2 };
const HALF_SOFT_SP = { soft: 1 / 2, hard: 1 };

// biome-ignore format: one row for each load
export const LOADS = {
  standard: { id: 'standard', name: 'Standard', said: '', sp: { soft: 1, hard: 1 }, through: WHOLE },
  ap: { id: 'ap', name: 'Armour piercing', said: 'AP', sp: HALF_SP, through: HALVED },
  hollow: { id: 'hollow', name: 'Hollow point', sp: { soft: 2, hard: 2 }, through: { bare: 1.5, soft: 1.5, hard: 1.5 } },
  dual: { id: 'dual', name: 'Dual purpose', sp: HALF_SP, through: { ...HALVED, bare: 1.5 } },
  api: { id: 'api', name: 'Incendiary AP', said: 'API', sp: HALF_SP, through: HALVED, burns: true },
  flechette: { id: 'flechette', name: 'Flechette', sp: HALF_SOFT_SP, through: WHOLE },
  slug: { id: 'slug', name: 'Slug', sp: HALF_SP, through: { ...WHOLE, soft: 1 / 2 } },
  rocket: { id: 'rocket', name: 'AP rocket', said: 'AP rocket', sp: HALF_SP, through: WHOLE },
  apThird: { id: 'apThird', name: 'AP, ⅓ SP', said: 'AP, ⅓ SP', sp: { soft: 1 / 3, hard: 1 / 3 }, through: HALVED },
  apQuarter: { id: 'apQuarter', name: 'AP, ¼ SP', said: 'AP, ¼ SP', sp: { soft: 1 / 4, hard: 1 / 4 }, through: HALVED },
  edged: { id: 'edged', name: 'Edged', sp: HALF_SOFT_SP, through: WHOLE, isBlade: true },
  mono: { id: 'mono', name: 'Mono', sp: { soft: 1 / 3, hard: 2 / 3 }, through: WHOLE, isBlade: true },
} satisfies Record<string, Load>;

export type LoadId = keyof typeof LOADS;

/** The rules' own, and then the table's. */
export function loadsAt(table: Pick<Table, 'charts'>): Load[] {
  const own = (table.charts[LOAD_CHART_ID] ?? []).flatMap((row) => loadInRow(row) ?? []);
  return [...Object.values(LOADS), ...own];
}

/** One that this table does not have counts as standard. */
export function loadOf(table: Pick<Table, 'charts'>, id: string | undefined): Load {
  return loadsAt(table).find((load) => load.id === id) ?? LOADS.standard;
}

export function withLoad(words: string, { name, said = name.toLowerCase() }: Load): string {
  return said === '' ? words : `${words} ${said}`;
}

/** It meets soft and hard armour alike. */
export function isEven({ sp, through }: Load): boolean {
  return sp.soft === sp.hard && through.soft === through.hard;
}

const MAX_FACTOR = 10;

/** "1/2", "x1.5" or "2", from 0 to 10. An empty cell changes nothing. */
export function readFactor(cell: ChartRow[string] | undefined): number | undefined {
  const text = `${cell ?? ''}`.normalize('NFKC').replace(/^\s*[x×*]/i, '');
  if (text.trim() === '') return 1;
  const [above = Number.NaN, below = 1, ...more] = text
    .split(/[/⁄]/)
    .map((part) => readNumber(part.trim()) ?? Number.NaN);
  const factor = above / below;
  return more.length === 0 && factor >= 0 && factor <= MAX_FACTOR ? factor : undefined;
}

function loadInRow(row: ChartRow): Load | undefined {
  const [soft, hard, past, bare] = [row.soft, row.hard, row.past, row.bare].map(readFactor);
  if (soft === undefined || hard === undefined || past === undefined || bare === undefined) {
    return undefined;
  }
  const name = `${row.name}`;
  const through = { bare, soft: past, hard: past };
  return { id: `${row.id}`, name, said: name, sp: { soft, hard }, through, burns: row.burns === 1 };
}

/** Thirds are not exact in binary, so 18 × ⅓ must not come to 5. */
const SLACK = 1e-9;

export function scaledDown(value: number, factor: number): number {
  return Math.floor(value * factor + SLACK);
}

/** "1/2", "2/3", "1.5". */
export function factorText(factor: number): string {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < SLACK;
  const below = [2, 3, 4, 5, 6, 8].find((divisor) => isWhole(factor * divisor));
  if (below && factor > 0 && factor < 1) return `${Math.round(factor * below)}/${below}`;
  return `${Number(factor.toFixed(3))}`;
}

/** "÷ 2", "× 2/3". */
export function factorWords(factor: number): string {
  const text = factorText(factor);
  return text.startsWith('1/') ? `÷ ${text.slice(2)}` : `× ${text}`;
}
