// Format 1's rules went by names. Every number that a name led to must stay as it was.

import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/exchange/links/link';
import { atRest } from '../../src/rules/common/effects';
import { layersWorn } from '../../src/rules/cyberpunk/damage/classic/layers';
import {
  bestMedicalSkill,
  bestUnarmedSkill,
  combatSense,
  skill,
} from '../../src/rules/cyberpunk/sheet/skills';
import { rangeOf } from '../../src/rules/cyberpunk/sheet/weapons';
import { evading, training, usualStatFor } from '../../src/rules/fuzion/sheet/skills';
import { write } from '../exchange/links/by-the-book';
import { fixture, format1, phoneOn } from './support';

const FROZEN = fixture('database/version-1');
const LINKS = fixture('links/version-1');
const CHARACTERS = FROZEN.stores.characters.rows;

function levelWith(sheet, weapon) {
  if (sheet.family === 'cyberpunk') return skill(sheet, weapon.skill).value;
  return training(atRest(sheet), weapon.skill, 'REF').skill.value;
}

/** A frozen sheet with these skills, and a weapon for each of these changes, once upgraded. */
async function upgraded(family, rows, changes, rest = {}) {
  const old = CHARACTERS.find(({ sheet }) => sheet.family === family);
  // A row that was renamed kept the id of its first name.
  const skills = rows.map(([name, level, stat = 'REF'], index) => ({
    ...old.sheet.skills[0],
    id: ['handgun', 'evade'][index] ?? `s${index}`,
    name,
    level,
    stat,
  }));
  const weapons = changes.map((change, index) => ({
    ...old.sheet.weapons[0],
    id: `w${index}`,
    ...change,
  }));
  const characters = [{ ...old, sheet: { ...old.sheet, skills, weapons, ...rest } }];
  const { snapshot } = await phoneOn(format1({ tables: FROZEN.stores.tables.rows, characters }));
  return snapshot.characters.get(old.id).sheet;
}

test('each frozen sheet has the levels that its names gave it', async () => {
  const { snapshot } = await phoneOn(FROZEN);
  expect(CHARACTERS.length).toBeGreaterThan(5);
  for (const { id, sheet: old } of CHARACTERS) {
    const { sheet } = snapshot.characters.get(id);
    const levelOf = (sought) => old.skills.find(({ name }) => name === sought)?.level ?? 0;
    expect(sheet.weapons.map((weapon) => levelWith(sheet, weapon))).toEqual(
      old.weapons.map((weapon) => levelOf(weapon.skill)),
    );
    if (sheet.family === 'fuzion')
      expect(evading(atRest(sheet)).skill.value).toBe(levelOf('Evade'));
    else expect(skill(sheet, 'dodge').value).toBe(levelOf('Dodge'));
  }
});

describe('a Cyberpunk sheet', () => {
  const SKILLS = [
    ['Gunnery', 2],
    ['gunnery!', 5],
    ['Pistols', 6],
    ['Dodge & Escape', 4],
    ['Ausweichen', 9],
    ['Martial Arts: Judo', 3],
    ['Martial Arts: Karate', 7],
    ['Brawling (street)', 8],
    ['Medtech', 5],
    ['combat sense', 9],
  ];

  test('gives each weapon the skill that its name did', async () => {
    const levels = {
      Gunnery: 5,
      Handgun: 6,
      'martial arts judo': 3,
      'Martial Arts': 0,
      Brawling: 0,
      'Medical Tech': 0,
      Rifle: 0,
      Whip: 0,
      '': 0,
    };
    const weapons = Object.keys(levels).map((name) => ({ skill: name }));
    const sheet = await upgraded('cyberpunk', SKILLS, weapons);
    expect(sheet.weapons.map((weapon) => levelWith(sheet, weapon))).toEqual(Object.values(levels));
    expect(skill(sheet, sheet.weapons[7].skill).label).toBe('Whip');
  });

  test('gives the rules the skills that they looked for', async () => {
    const sheet = await upgraded('cyberpunk', SKILLS, []);
    const found = [
      skill(sheet, 'dodge'),
      skill(sheet, bestUnarmedSkill(sheet)),
      bestMedicalSkill(atRest(sheet))[0],
      combatSense(sheet),
    ];
    expect(found.map(({ value }) => value)).toEqual([4, 8, 5, 9]);
  });

  test('keeps what is a grenade, a blast and skinweave', async () => {
    const names = ['Flashbang', 'Rocket grenade', 'Rock'];
    const thrown = names.map((name) => ({ name, kind: 'thrown', range: null }));
    const {
      stats,
      armour: [jacket],
    } = CHARACTERS.find(({ sheet }) => sheet.family === 'cyberpunk').sheet;
    const implant = (name) => ({ ...jacket, id: name, name, implanted: true });
    const armour = [jacket, implant('Skinweave'), implant('Plating')];
    const sheet = await upgraded('cyberpunk', [], thrown, { armour, stats: { ...stats, BODY: 5 } });
    expect(sheet.weapons.map((weapon) => rangeOf(atRest(sheet), weapon))).toEqual([50, 50, 15]);
    expect(sheet.weapons.map(({ blasts }) => blasts)).toEqual([
      undefined,
      ['grenade', 'rpg'],
      undefined,
    ]);
    expect(layersWorn(sheet)).toBe(2);
  });
});

test('a Fuzion sheet keeps each weapon’s skill, and its stat', async () => {
  const rows = [
    ['Gunnery', 2, 'TECH'],
    ['Firearm', 5, 'INT'],
    ['Melee Evade', 3],
    ['Dodge', 4],
  ];
  const weapons = ['Gunnery', 'Firearms', 'Athletics', 'Whip'].map((name) => ({ skill: name }));
  const sheet = await upgraded('fuzion', rows, weapons);
  const trainings = sheet.weapons.map((weapon) =>
    training(atRest(sheet), weapon.skill, usualStatFor(weapon)),
  );
  expect(trainings.map((own) => `${own.stat.label} ${own.skill.value}`)).toEqual([
    'TECH 2',
    'INT 5',
    'DEX 0',
    'REF 0',
  ]);
  expect(evading(atRest(sheet)).skill.value).toBe(4);
});

test('an item in the armoury keeps a skill that the rules do not know', async () => {
  const old = FROZEN.stores.armoury.rows.find(({ type }) => type === 'weapon');
  const item = { ...old.item, name: 'Molotov', skill: 'Juggling' };
  const { snapshot } = await phoneOn(format1({ armoury: [{ ...old, item }] }));
  expect(snapshot.armoury.get(old.id).item).toEqual({
    ...item,
    piercing: undefined,
    load: 'ap',
    skill: { name: 'Juggling' },
    grenade: true,
    blasts: ['molotov'],
  });
});

test('armour piercing becomes the load that gives the same numbers, and no other word does', async () => {
  const cases = [
    ['none', '3d6', undefined],
    ['half', '3d6', 'ap'],
    ['third', '3d6 AP', 'apThird'],
    ['quarter', 'Varies', 'apQuarter'],
    ['none', '3D6 ap', 'ap'],
    ['none', '5d6 (1/4 SP)', 'apQuarter'],
    ['none', '5d6 API', 'ap'],
    ['none', '6d6 HEAT', undefined],
    ['none', '5d6 (no AP)', undefined],
  ];
  const changes = cases.map(([piercing, damage]) => ({ name: 'Knife', piercing, damage }));
  const { weapons } = await upgraded('cyberpunk', [], changes);
  expect(weapons.map(({ damage, load }) => [damage, load])).toEqual(
    cases.map((row) => row.slice(1)),
  );
});

test('armour is hard where its name says so', async () => {
  const [layer] = CHARACTERS.find(({ sheet }) => sheet.family === 'cyberpunk').sheet.armour;
  const names = ['Helmet', 'Flak vest', 'Hard suit', 'Armour jacket', 'Skinweave'];
  const armour = names.map((name, index) => ({ ...layer, id: `a${index}`, name }));
  const sheet = await upgraded('cyberpunk', [], [], { armour });
  expect(sheet.armour.filter(({ hard }) => hard).map(({ name }) => name)).toEqual(
    names.slice(0, 3),
  );
});

test('a wound keeps its location, in a condition, a seat and a board', async () => {
  const wound = { name: 'Nasty', location: 'Vitals', penalty: 1, fatal: false };
  const hurts = { hitsLost: 7, stunLost: 7, endSpent: 0, wounds: [wound], resisting: [] };
  const wounds = { descriptive: hurts };
  const [condition] = FROZEN.stores.conditions.rows;
  const [encounter] = FROZEN.stores.encounters.rows;
  const frozen = LINKS['board, descriptive in pool'].holds.board;
  const board = { ...frozen, players: [{ ...frozen.players[0], wounds }] };
  const { snapshot } = await phoneOn(
    format1({
      tables: FROZEN.stores.tables.rows,
      characters: CHARACTERS,
      conditions: [{ ...condition, state: { ...condition.state, wounds } }],
      encounters: [{ ...encounter, seats: [{ ...encounter.seats[0], stood: wounds }] }],
      boards: [{ ...board, own: { left: false } }],
    }),
  );
  const all = [
    snapshot.conditions.get(condition.id).state.wounds,
    snapshot.encounters.get(encounter.id).seats[0].stood,
    snapshot.boards.get(board.id).board.players[0].wounds,
    readLink(write({ kind: 'board', board }, 1)).link.board.players[0].wounds,
  ];
  for (const { descriptive } of all)
    expect(descriptive.wounds).toEqual([{ ...wound, location: 'vitals' }]);
});
