import { beforeEach, describe, expect, it } from 'vitest';
import { apply } from '../../src/game/commands';
import { LISTS, stepToRedo, stepToUndo, UNDO_DEPTH } from '../../src/game/log';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { newStamp } from '../../src/store/random';
import { newPhone } from '../support/phone';

let phone;
let id = '';
beforeEach(async () => {
  phone = await newPhone();
  id = await phone.createPlayer(starters.sample);
});

const stored = () => phone.snapshot.characters.get(id);
const boxesOf = (who) => phone.sceneOf(who).actor.condition.wounds.fnff3?.boxes ?? 0;
const offered = (owner) => stepToUndo(phone.snapshot.steps, owner)?.label;
const rename = (name, typing) =>
  phone.edit('characters', id, (character) => ({ ...character, name }), { typing });
const editSheet = (change, typing) =>
  phone.edit('characters', id, (one) => ({ ...one, sheet: { ...one.sheet, ...change } }), {
    typing,
  });
const editWeapon = (change, typing) => {
  const [first, ...others] = stored().sheet.weapons;
  return editSheet({ weapons: [{ ...first, ...change }, ...others] }, typing);
};

describe('undo', () => {
  it('is named, and brings back a deleted character whole', async () => {
    await phone.act(id, 'luck-spend');
    const before = phone.contents();
    await phone.tap({ type: 'deleteCharacter', id });
    await phone.undo(LISTS.characters);
    expect(phone.contents()).toEqual(before);
    expect(offered(id)).toBe('Vesper: Luck 5 of 6');
    expect(stepToRedo(phone.snapshot.steps, id).label).toBe('Deleted Vesper');
  });

  it('does not unmake a character who has been seated since', async () => {
    const encounterId = await phone.createEncounter();
    await phone.tap({ type: 'seatCharacters', encounterId, ids: [id] });
    await expect(phone.undo(id)).rejects.toThrow('someone who is in Encounter 1');
    await phone.undo(encounterId);
    await phone.undo(id);
    expect(stored()).toBeUndefined();
  });

  it('takes back the rules that were given to a table that had been lost', async () => {
    await phone.db.table('tables').clear();
    const tab = await phone.anotherTab();
    await tab.tap({ type: 'switchRules', id: stored().tableId, damage: 'classic', order: 'plain' });
    await tab.undo(stored().tableId);
    expect(tab.sceneOf(id).table.damage).toBe('fnff3');
  });

  it('offers no step that was spoilt in storage, and refuses one whose records are gone', async () => {
    await phone.act(id, 'luck-spend');
    const [created, spent] = phone.snapshot.steps;
    await phone.db.steps.put({ ...spent, owners: undefined });
    await phone.db.reversals.delete(created.seq);
    const tab = await phone.anotherTab();
    expect(tab.snapshot.steps).toEqual([created]);
    await expect(tab.undo(id)).rejects.toThrow('can no longer be read');
  });

  it('is a change of its own to other phones', async () => {
    await rename('Kat');
    await phone.undo(id);
    expect(stored().history).toEqual({ [phone.snapshot.phone.id]: 3 });
  });

  it('applies once when it is tried again, and once when two tabs tap it', async () => {
    await phone.act(id, 'luck-spend');
    const other = await phone.anotherTab();
    const undo = await phone.store.reversing(stepToUndo(phone.snapshot.steps, id));
    const command = { ...undo, ...newStamp() };
    await phone.store.commit(command);
    await phone.store.commit(command);
    await expect(other.undo(id)).rejects.toThrow('has changed since it was shown');
    expect(offered(id)).toBe('Created Vesper');
    expect(phone.sceneOf(id).actor.condition.luckSpent).toBe(0);
  });

  it('loses its redo to a new command, while the log keeps both', async () => {
    await phone.act(id, 'luck-spend');
    await phone.undo(id);
    await rename('Kat');
    expect(stepToRedo(phone.snapshot.steps)).toBeUndefined();
    const entries = await phone.db.latestEntries(9);
    expect(entries.map(({ undone }) => undone)).toEqual([false, true, false]);
    expect(await phone.db.reversals.count()).toBe(2);
  });

  it('drops steps past its depth', () => {
    const [first] = phone.snapshot.steps;
    const steps = Array.from({ length: UNDO_DEPTH }, (_, seq) => ({ ...first, seq }));
    const full = { ...phone.snapshot, steps, phone: { id: 'me', seq: UNDO_DEPTH } };
    const { snapshot, dropped } = apply(full, { ...phone.plan(id, 'luck-spend'), ...newStamp() });
    expect([snapshot.steps.length, dropped]).toEqual([UNDO_DEPTH, [steps[0]]]);
  });

  it('leaves a character’s table where others have come to it', async () => {
    const first = await phone.createPlayer(starters.party[0], 'classic');
    const second = await phone.createPlayer(starters.party[1], 'classic');
    await phone.undo(first);
    expect(phone.sceneOf(second).table.damage).toBe('classic');
  });

  it('brings a character back to its own rules, whatever was undone meanwhile', async () => {
    const first = await phone.createPlayer(starters.party[0], 'classic');
    const second = await phone.createPlayer(starters.party[1], 'classic');
    await phone.tap({ type: 'deleteCharacter', id: second });
    await phone.undo(first);
    await phone.undo(second);
    expect(phone.sceneOf(second).table.damage).toBe('classic');
  });
});

describe('whose undo it is', () => {
  it('never takes back another character’s wounds', async () => {
    const doc = await phone.createPlayer(starters.party[0]);
    await phone.act(id, 'mark', { box: 2 });
    await phone.act(doc, 'mark', { box: 5 });
    await phone.undo(id);
    expect([boxesOf(id), boxesOf(doc)]).toEqual([0, 5]);
    expect(stepToRedo(phone.snapshot.steps, doc)).toBeUndefined();
    await phone.redo(id);
    expect([boxesOf(id), boxesOf(doc)]).toEqual([2, 5]);
  });

  it('nor in an encounter, whose own Undo offers both', async () => {
    const fight = await phone.openSample();
    const npc = phone.refereed(fight).fight.fighters.at(-1).id;
    await phone.act(id, 'mark', { box: 2 });
    await phone.act(npc, 'mark', { box: 3 });
    await phone.undo(id);
    expect([boxesOf(id), boxesOf(npc)]).toEqual([0, 3]);
    await phone.redo(id);
    await phone.undo(fight);
    await phone.undo(fight);
    expect([boxesOf(id), boxesOf(npc)]).toEqual([0, 0]);
  });

  it('keeps one encounter’s steps from another, and a table’s from its characters', async () => {
    const [first, second] = [await phone.createEncounter(), await phone.createEncounter()];
    await phone.tap({ type: 'start', id: first });
    await phone.tap({ type: 'start', id: second });
    await phone.tap({ type: 'switchRules', id: stored().tableId, damage: 'fnff3', order: 'hex' });
    expect([first, second, stored().tableId, id].map(offered)).toEqual([
      'Started Encounter 1',
      'Started Encounter 2',
      'Changed the turn order',
      'Created Vesper',
    ]);
  });

  it('is refused, by name, while a later step has changed the same things', async () => {
    const fight = await phone.openSample();
    await phone.act(id, 'initiative', { entry: 'total' }, [77]);
    await phone.tap({ type: 'newTurn', id: fight, turn: 1 });
    const before = phone.records();
    await expect(phone.undo(id)).rejects.toThrow('“Turn 2 began” came after it');
    expect(phone.records()).toEqual(before);
  });
});

describe('edits', () => {
  it('are one undo for one spell of typing', async () => {
    for (const name of ['K', 'Ka', 'Kat']) await rename(name, 'spell');
    expect(await phone.db.log.count()).toBe(2);
    await phone.undo(id);
    expect(stored().name).toBe('Vesper');
    await phone.redo(id);
    expect(stored().name).toBe('Kat');
  });

  it('give back the notes of an earlier spell that were typed over', async () => {
    await editSheet({ notes: 'The safe’s code' }, 'monday');
    phone = await phone.anotherTab();
    await editSheet({ notes: 'x' }, 'tuesday');
    await phone.undo(id);
    expect(stored().sheet.notes).toBe('The safe’s code');
  });

  it('are an undo each for three fields of a weapon', async () => {
    await editWeapon({ name: 'Betsy' }, 'first');
    await editWeapon({ range: 77 }, 'second');
    await editWeapon({ magazine: 33 }, 'third');
    await phone.undo(id);
    expect(stored().sheet.weapons[0]).toEqual({
      ...starters.sample.sheet.weapons[0],
      name: 'Betsy',
      range: 77,
    });
  });

  it('are an undo each for two saves of a chart', async () => {
    const { tableId } = stored();
    const save = (rows) =>
      phone.edit('tables', tableId, (table) => ({ ...table, charts: { own: rows } }));
    await save([{ roll: 1 }]);
    await save([{ roll: 2 }]);
    await phone.undo(tableId);
    expect(phone.snapshot.tables.get(tableId).charts).toEqual({ own: [{ roll: 1 }] });
  });

  it('start a new undo where the typing goes on after an undo and a redo', async () => {
    await rename('K', 'spell');
    await phone.undo(id);
    await phone.redo(id);
    await rename('Ka', 'spell');
    await phone.undo(id);
    expect(stored().name).toBe('K');
  });

  it('give back the rounds too, where only a later key of the spell changed them', async () => {
    await phone.act(id, 'attack', {}, [5]);
    const before = phone.contents();
    await editWeapon({ magazine: 0 }, 'spell');
    await editWeapon({ magazine: 4 }, 'spell');
    while (offered(id) === 'Vesper: Edited') await phone.undo(id);
    expect(phone.contents()).toEqual(before);
  });
});
