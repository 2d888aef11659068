// A small table to play on: fighters, maps drawn as text, and actions run on given dice.

import fc from 'fast-check';
import { withFighters } from '../../../../../src/game/outcome';
import { settled } from '../../../../../src/rules/common/able';
import { findAction } from '../../../../../src/rules/common/dashboard';
import { FRESH } from '../../../../../src/rules/contracts/state';
import { Form } from '../../../../../src/rules/core/form';
import { replay } from '../../../../../src/rules/core/replay';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { fnff3 } from '../../../../../src/rules/cyberpunk/damage/third/third';
import { spending } from '../../../../../src/rules/cyberpunk/order/hex/allowance';
import { hex } from '../../../../../src/rules/cyberpunk/order/hex/hex';
import { WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { starters } from '../../../../../src/rules/cyberpunk/sheet/starters';
import { hexNamed } from '../../../../../src/rules/map/grid';
import { newTable } from '../../../../../src/rules/registry';

const ARMS = [WEAPONS.heavyPistol, WEAPONS.assaultRifle, WEAPONS.knife, WEAPONS.grenade];

/** REF 8, MA 6 (18 MP), BODY 6, no skills, no armour and no Luck. */
export function fighter(name, turn = {}, { kind = 'npc', MA = 6, weapons = ARMS } = {}) {
  const sheet = {
    ...starters.blank,
    stats: { ...starters.blank.stats, REF: 8, BODY: 6, MA },
    weapons,
  };
  const fresh = { id: name, name, kind, sheet, condition: { ...FRESH, luckSpent: 99 }, place: {} };
  return spending(fresh, turn.mpSpent ?? 0, turn);
}

export function drawnMap(ground, places = {}, levels = '') {
  const rows = ground.trim().split(/\s+/);
  const size = { width: rows[0].length, height: rows.length };
  const tokens = Object.entries(places).map(([id, at]) => [
    id,
    { hex: hexNamed(size, at), facing: 1 },
  ]);
  return {
    name: 'Test',
    ...size,
    ground: rows.join(''),
    levels: levels.replace(/\s/g, ''),
    tokens: Object.fromEntries(tokens),
  };
}

export function openGround(width, height, places = {}) {
  return drawnMap(`${'.'.repeat(width)} `.repeat(height), places);
}

export function anyMap(maxSide) {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc.record({ width: side, height: side }).chain(({ width, height }) => {
    const size = width * height;
    const marks = (from) =>
      fc.string({ unit: fc.constantFrom(...from), minLength: size, maxLength: size });
    const anyHex = fc.integer({ min: 0, max: size - 1 });
    return fc
      .tuple(marks('......~~#=25'), marks('00000012'), anyHex, anyHex)
      .map(([ground, levels, a, b]) => ({
        map: { name: '', width, height, ground, levels, tokens: {} },
        a,
        b,
      }));
  });
}

export class Skirmish {
  constructor(fighters, { damage = fnff3, options = {}, ...rest } = {}) {
    const table = {
      ...newTable('table', damage === classic ? 'classic' : 'fnff3'),
      order: 'hex',
      options,
    };
    const clock = fighters.length > 1 ? { turn: 1 } : undefined;
    this.fight = settled({ table, damage, order: hex, fighters, clock, ...rest });
  }

  scene(id = this.fight.fighters[0].id) {
    return { ...this.fight, actor: this.fight.fighters.find((one) => one.id === id) };
  }

  plan(actionId, values = {}, id = undefined) {
    const action = findAction(this.scene(id), actionId);
    const form = new Form(values);
    const plan = action.plan(form);
    const settings = Object.fromEntries(form.fields.map((field) => [field.id, field.value]));
    return { ...plan, settings, note: action.note, refusal: action.refusal ?? plan.refusal };
  }

  /** Plays an action on exactly these dice or, with none given, on 2s. */
  play(actionId, values = {}, dice = undefined, id = undefined) {
    const { refusal, resolve } = this.plan(actionId, values, id);
    if (refusal) throw new Error(refusal);
    const outcome = dice ? replay(resolve, dice).result : resolve(twos);
    if (!outcome) throw new Error(`${actionId} did not take exactly the dice ${dice}`);
    this.fight = {
      ...withFighters(this.fight, outcome.changed),
      map: outcome.map ?? this.fight.map,
    };
    return outcome;
  }

  figure(label, id = undefined) {
    return Number(hex.panel(this.scene(id)).figures.find((one) => one.label === label).text);
  }

  turn(id = undefined) {
    return this.scene(id).actor.place.hex;
  }

  get queue() {
    return hex.queue(this.fight);
  }
}

function twos(request) {
  return request.kind === 'dice' ? 2 * request.count : request.assumed;
}

export function lineValue(working, label) {
  return working.lines.find((line) => line.label === label)?.value;
}
