// A Fuzion table to play tests at.

import { settled } from '../../../src/rules/common/able';
import { dashboardOf, findAction } from '../../../src/rules/common/dashboard';
import type { Outcome } from '../../../src/rules/contracts/action';
import type { Clock } from '../../../src/rules/contracts/state';
import { FRESH } from '../../../src/rules/contracts/state';
import type { Table } from '../../../src/rules/contracts/table';
import type { Request } from '../../../src/rules/core/dice';
import { Form, type Values } from '../../../src/rules/core/form';
import { descriptive } from '../../../src/rules/fuzion/damage/descriptive/descriptive';
import { quickDamage } from '../../../src/rules/fuzion/damage/quick/quick';
import { tranzfuzion } from '../../../src/rules/fuzion/damage/tranzfuzion/tranzfuzion';
import { phases } from '../../../src/rules/fuzion/order/plain/plain';
import { pool } from '../../../src/rules/fuzion/order/pool/pool';
import type { FuzionFighter, FuzionScene } from '../../../src/rules/fuzion/scene';
import { BLANK, skills } from '../../../src/rules/fuzion/sheet/blank';
import { PLAIN_WEAPON } from '../../../src/rules/fuzion/sheet/gear';
import { type FuzionSheet, type Weapon, ZONES } from '../../../src/rules/fuzion/sheet/sheet';
import { newTable } from '../../../src/rules/registry';

const DAMAGE = { quickDamage, tranzfuzion, descriptive };
const ORDERS = { phases, pool };

export const DAMAGE_IDS = ['quickDamage', 'tranzfuzion', 'descriptive'] as const;
export const ORDER_IDS = ['phases', 'pool'] as const;

/** Every stat is 4 unless it is given. */
export function person(
  name: string,
  stats: Partial<FuzionSheet['stats']> = {},
  levels: Record<string, number> = {},
  rest: Partial<FuzionSheet> = {},
): FuzionFighter {
  const sheet = { ...BLANK, stats: { ...BLANK.stats, ...stats }, skills: skills(levels), ...rest };
  return { id: name, name, kind: 'npc', sheet, condition: FRESH, place: {} };
}

export function armed(weapon: Partial<Weapon>) {
  return { weapons: [{ ...PLAIN_WEAPON, name: 'Pistol', ...weapon }] };
}

export function armoured(kd: number, stunOnly = false) {
  return { armour: [{ id: 'suit', name: 'Suit', kd, stunOnly, covers: [...ZONES], worn: true }] };
}

export interface Setting {
  order?: keyof typeof ORDERS;
  options?: Table['options'];
  charts?: Table['charts'];
}

/** With more than one fighter it is an encounter. */
export class Game {
  clock: Clock | undefined;
  table: Table;

  constructor(
    readonly damage: keyof typeof DAMAGE,
    public fighters: FuzionFighter[],
    readonly setting: Setting = {},
  ) {
    this.clock = fighters.length > 1 ? { turn: 1 } : undefined;
    this.table = { ...newTable('table', damage), ...setting };
  }

  fighter(id: string) {
    const found = this.fighters.find((fighter) => fighter.id === id);
    if (!found) throw new Error(`Nobody is called ${id}`);
    return found;
  }

  scene(id: string): FuzionScene {
    const { table, fighters, clock } = this;
    const order = ORDERS[this.setting.order ?? 'phases'];
    return { table, fighters, clock, order, damage: DAMAGE[this.damage], actor: this.fighter(id) };
  }

  action(id: string, actionId: string) {
    return findAction(this.scene(id), actionId);
  }

  plan(id: string, actionId: string, values: Values = {}) {
    const action = this.action(id, actionId);
    if (!action) throw new Error(`${id} is not offered ${actionId}`);
    const form = new Form(values);
    const plan = action.plan(form);
    return { ...plan, refusal: action.refusal ?? plan.refusal, fields: form.fields };
  }

  /** Fails unless exactly these answers are asked for. */
  play(id: string, actionId: string, values: Values = {}, ...answers: number[]) {
    const { refusal, resolve } = this.plan(id, actionId, values);
    if (refusal) throw new Error(refusal);
    const asked: Request[] = [];
    const outcome = resolve((request) => {
      const answer = answers[asked.push(request) - 1];
      if (answer === undefined) throw new Error(`No answer for “${request.label}”`);
      return answer;
    });
    if (asked.length < answers.length) throw new Error(`Only ${asked.length} were asked for`);
    this.keep(outcome);
    return { ...outcome, asked };
  }

  /** A hit that is known to have landed, in the chest unless told. */
  hit(id: string, values: Values, ...answers: number[]) {
    return this.play(
      id,
      'hit',
      { from: 'hit', kind: 'lethal', at: 'chest', ...values },
      ...answers,
    );
  }

  newTurn() {
    this.keep({
      changed: this.fighters.map(({ id }) => this.scene(id).order.newTurn(this.scene(id))),
    });
    this.clock = { turn: (this.clock?.turn ?? 0) + 1 };
  }

  queue() {
    const scene = this.scene(this.fighters[0]?.id ?? '');
    return scene.order.queue(scene);
  }

  board(id: string) {
    return dashboardOf(this.scene(id));
  }

  status(id: string) {
    return this.board(id).status;
  }

  wounds(id: string) {
    return this.fighter(id).condition.wounds[this.damage];
  }

  figure(id: string, label: string) {
    const { figures, turn, panels } = this.board(id);
    const all = [...figures, ...[turn, ...panels].flatMap((panel) => panel.figures ?? [])];
    return all.find((figure) => figure.label === label)?.text;
  }

  private keep({ changed, clock }: Pick<Outcome, 'changed' | 'clock'>) {
    this.fighters = this.fighters.map(
      (old) => (changed.findLast(({ id }) => id === old.id) as FuzionFighter | undefined) ?? old,
    );
    this.clock = this.clock && { ...this.clock, ...clock };
    this.fighters = settled(this.scene(this.fighters[0]?.id ?? '')).fighters as FuzionFighter[];
  }
}

export function linesOf(working: { lines: { label: string; value: number }[] } | undefined) {
  return working?.lines.map(({ label, value }) => `${label}: ${value}`);
}
