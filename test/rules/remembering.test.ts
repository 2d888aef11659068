import { describe, expect, it } from 'vitest';
import { findAction } from '../../src/rules/common/dashboard';
import { Form } from '../../src/rules/core/form';
import { keeping, stillHolding } from '../../src/rules/core/remembering';
import { BLANK } from '../../src/rules/fuzion/sheet/blank';
import { hurt, sceneOf, solo } from '../support/play';
import { Game, person } from './fuzion/table';

const MINUTE = 60_000;
const ALLEY = { fightId: 'alley', time: 0 };
const ALONE = { fightId: undefined, time: 0 };

/** Opens an action with `memory`, and taps `values`. */
function open(scene, actionId, values = {}, memory = {}) {
  const form = new Form(values, memory);
  findAction(scene, actionId).plan(form);
  const shown = Object.fromEntries(form.fields.map(({ id, value }) => [id, value]));
  return { shown, form, kept: (occasion = ALLEY) => keeping(memory, form.remembered(), occasion) };
}

describe('the Form skill of a spell', () => {
  const lore = (id, level, repertoire) => ({ id, name: id, stat: 'INT', level, repertoire });
  const skills = [lore('fire', 8, 'Flame'), lore('healing', 1, 'Mend')];
  const channelling = { ...BLANK.channelling, on: true };
  const scene = new Game('quickDamage', [person('Mo', {}, {}, { channelling, skills })]).scene(
    'Mo',
  );

  it('follows the Lore', () => {
    const memory = open(scene, 'magic').kept();
    expect(open(scene, 'magic', { lore: 'healing' }, memory).shown.form).toBe('healing');
  });

  it('is kept, where it was chosen, for that Lore alone', () => {
    const memory = open(scene, 'magic', { lore: 'healing', form: 'INT' }).kept();
    expect(open(scene, 'magic', {}, memory).shown).toMatchObject({ lore: 'healing', form: 'INT' });
    expect(open(scene, 'magic', { lore: 'fire' }, memory).shown.form).toBe('fire');
  });
});

describe('what an attack learned', () => {
  const scene = sceneOf([solo('me')]);
  const tapped = { weapon: 'smg', mode: 'burst', band: 'long', 'alert-anyone': 15 };
  const nextTime = (first, second) =>
    open(scene, 'attack', {}, stillHolding(open(scene, 'attack', tapped).kept(first), second));

  it.each([
    [ALLEY, { ...ALLEY, time: 9999 * MINUTE }],
    [ALONE, { ...ALONE, time: 59 * MINUTE }],
  ])('holds within its fight', (first, second) => {
    const { shown, form } = nextTime(first, second);
    expect(shown).toMatchObject(tapped);
    expect(form.settings).toEqual(tapped);
  });

  it.each([
    [ALLEY, { fightId: 'docks', time: 0 }],
    [ALLEY, ALONE],
    [ALONE, ALLEY],
    [ALONE, { ...ALONE, time: 61 * MINUTE }],
  ])('ends with it, but for the weapon in hand', (first, second) => {
    const { shown } = nextTime(first, second);
    expect(shown).toMatchObject({ ...tapped, band: 'short', 'alert-anyone': undefined });
  });
});

describe('the target that Attack opens on', () => {
  const ganger = (id, condition = {}) => solo(id, { kind: 'npc', condition });
  const against = (...npcs) => sceneOf([solo('me'), solo('friend'), ...npcs]);
  const memory = open(against(ganger('a'), ganger('b')), 'attack', { target: 'b' }).kept();
  const targetIn = (scene, values = {}) => open(scene, 'attack', values, memory).shown.target;
  const stunned = hurt(3, true);

  it('is the last one, until they are down', () => {
    expect(targetIn(against(ganger('a'), ganger('b')))).toBe('b');
    expect(targetIn(against(ganger('a'), ganger('b', stunned)))).toBe('a');
  });

  it('is never a friend, once the other side is down', () => {
    expect(targetIn(against(ganger('a', hurt(10)), ganger('b', stunned)))).toBe('none');
  });

  it('passes over one whom a joined board shows as down', () => {
    const strangers = [
      { id: 'b', name: 'B', down: 'out' },
      { id: 'a', name: 'A' },
    ];
    expect(targetIn(sceneOf([solo('me')], { strangers }))).toBe('a');
  });

  it('is never another player on a joined board', () => {
    const strangers = [
      { id: 'b', name: 'B', down: 'out' },
      { id: 'friend', name: 'Friend', isPlayer: true },
    ];
    expect(targetIn(sceneOf([solo('me')], { strangers }))).toBe('none');
  });

  it('can be one who is down, by a tap', () => {
    expect(targetIn(against(ganger('a'), ganger('b', stunned)), { target: 'b' })).toBe('b');
  });
});

describe('the modifiers of an attack', () => {
  const scene = sceneOf([solo('me')]);
  const offered = (values, memory = {}) =>
    open(scene, 'attack', values, memory).form.fields.find(({ id }) => id === 'modifiers').choices;

  it('keep the last two at hand, switched off', () => {
    const memory = ['ambush', 'hip', 'small'].reduce(
      (kept, id) => open(scene, 'attack', { modifiers: [id] }, kept).kept(),
      {},
    );
    const atHand = offered({}, memory).filter(({ common }) => common);
    expect(atHand.map(({ id }) => id)).toEqual(['aim1', 'hip', 'running', 'small']);
    expect(open(scene, 'attack', {}, memory).shown.modifiers).toEqual([]);
  });

  it('are those that the weapon can use', () => {
    const ids = (weapon) => offered({ weapon }).map(({ id }) => id);
    expect(ids('smg')).toContain('ricochet');
    expect(ids('punch')).toContain('ambush');
    expect(ids('punch')).not.toContain('ricochet');
  });
});
