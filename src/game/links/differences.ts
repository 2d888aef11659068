// What a link would change, in the players' words, for its preview.

import { luckLeft } from '../../rules/common/luck';
import type { Sheet } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import type { Condition } from '../../rules/contracts/state';
import type { Table } from '../../rules/contracts/table';
import { counted } from '../../rules/core/numbers';
import { chosen } from '../../rules/core/option';
import { isSame } from '../../rules/core/stored';
import { DAMAGE_RULES, type Rules, TURN_ORDERS } from '../../rules/registry';
import { nameOf } from '../character';

export interface Difference {
  label: string;
  /** Undefined where there was nothing before. */
  from: string | undefined;
  to: string;
}

/** A label and how it reads. */
export type Facts = Map<string, string>;

const GONE = 'none';

export function differences(before: Facts | undefined, after: Facts): Difference[] {
  const labels = new Set([...after.keys(), ...(before?.keys() ?? [])]);
  return [...labels]
    .map((label) => ({ label, from: before?.get(label), to: after.get(label) ?? GONE }))
    .filter(({ from, to }) => from !== to);
}

export function withActorCondition(scene: Scene, condition: Condition): Scene {
  const actor = { ...scene.actor, condition };
  const fighters = scene.fighters.map((other) => (other.id === actor.id ? actor : other));
  return { ...scene, actor, fighters };
}

export function woundFacts(scene: Scene): Facts {
  const { damage, actor, table } = scene;
  const tracks = damage.tracks(scene).map(({ track }) => [track.title, track.note] as const);
  return new Map([['State', damage.status(actor, table).label], ...tracks]);
}

export function conditionFacts(scene: Scene): Facts {
  const inHand = scene.damage.weapons(scene);
  const weapons = inHand.map(({ name, summary }, index) => {
    // Each of a pair needs a line of its own.
    const earlier = inHand.slice(0, index).filter((other) => other.name === name).length;
    return [`Weapon: ${name}${earlier > 0 ? ` (${earlier + 1})` : ''}`, summary] as const;
  });
  return new Map([
    ...woundFacts(scene),
    ['Luck left', `${luckLeft(scene, scene.actor)}`],
    ...weapons,
  ]);
}

function tableFacts(table: Table, { damage, order }: Rules): Facts {
  const options = [...damage.options, ...order.options].map((option) => {
    const choice = option.choices.find(({ id }) => id === chosen(table, option));
    return [option.label, choice?.label ?? ''] as const;
  });
  return new Map([
    ['Table', nameOf(table)],
    ['Damage rules', DAMAGE_RULES[table.damage].name],
    ['Turn order', TURN_ORDERS[table.order].name],
    ...options,
  ]);
}

/** Options that only the old rules had are not worth a line. */
export function tableDifferences(
  before: { table: Table; rules: Rules } | undefined,
  table: Table,
  rules: Rules,
): Difference[] {
  const facts = tableFacts(table, rules);
  const settings = differences(before && tableFacts(before.table, before.rules), facts);
  const size = (rows: unknown[] | undefined): string =>
    rows ? `own chart, ${counted(rows.length, 'row')}` : 'stand-in';
  const charts = rules.damage.charts
    .filter(({ id }) => !isSame(before?.table.charts[id], table.charts[id]))
    .map(({ id, title }) => ({
      label: title,
      from: before && size(before.table.charts[id]),
      to: size(table.charts[id]),
    }));
  return [...settings.filter(({ label }) => facts.has(label)), ...charts];
}

interface Row {
  id: string;
  name: string;
}

/** Stats by number, rows by name, and a word for anything else. */
export function sheetDifferences(before: Sheet, after: Sheet): Difference[] {
  const stats = differences(statFacts(before), statFacts(after));
  const old = new Map<string, unknown>(Object.entries(before));
  const others = Object.entries(after)
    .filter(([key, value]) => !/stats$/i.test(key) && !isSame(value, old.get(key)))
    .map(([key, value]): Difference => {
      const label = key.replace(/[A-Z]/g, ' $&').replace(/^./, (first) => first.toUpperCase());
      // A list that a sheet may lack, such as its cyberware, was empty.
      const was = old.get(key) ?? (Array.isArray(value) ? [] : undefined);
      if (typeof value === 'number') return { label, from: `${was}`, to: `${value}` };
      const areRows = Array.isArray(was) && Array.isArray(value) && key !== 'payments';
      return { label, from: undefined, to: areRows ? rowChanges(was, value) : 'changed' };
    });
  return [...stats, ...others];
}

function statFacts(sheet: Sheet): Facts {
  const stats = { ...sheet.stats, ...(sheet.family === 'fuzion' && sheet.instantStats) };
  return new Map(Object.entries(stats).map(([stat, value]) => [stat, `${value}`]));
}

function rowChanges(before: Row[], after: Row[]): string {
  const old = new Map(before.map((row) => [row.id, row]));
  const kept = new Set(after.map(({ id }) => id));
  const changes = [
    ...after
      .filter((row) => !isSame(row, old.get(row.id)))
      .map((row) => `${nameOf(row)} ${old.has(row.id) ? 'changed' : 'added'}`),
    ...before.filter(({ id }) => !kept.has(id)).map((row) => `${nameOf(row)} removed`),
  ];
  return changes.join(', ') || 'reordered';
}
