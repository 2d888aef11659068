// Files as people make them by hand, and the corners of the tools' own.
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { withoutMarkup } from '../../../src/exchange/import/markup';
import { recognise } from '../../../src/exchange/import/recognise';
import { discardedFrom } from '../../../src/exchange/import/replacing';
import { nameOfSkill } from '../../../src/rules/cyberpunk/sheet/skills';
import { armourOf, boostsOf, characterIn, fixture, npcWith, skillsOf, weaponsOf } from './support';

const packIn = (name) => recognise(fixture(`cases/${name}`));
const personIn = (name) => characterIn(fixture(`cases/${name}`));
const rowsOf = ({ items }) => items.map(({ item }) => item);

function actorWith(...items) {
  const actor = JSON.parse(fixture('cases/foundry-martial-artist.json'));
  return characterIn(JSON.stringify({ ...actor, items }));
}

test.each([
  ['SMG 0 J 2D6+1 32 25 VR 150m', '2D6+1|0|150|25|32'],
  ['SMG +1 2D6+1 32 25 VR 150m', '2D6+1|1|150|25|32'],
  ['SMG J C 2D6+1 32 25 VR 150m', '2D6+1|0|150|25|32'],
  ['SMG 0 J C 2D6+1 32 25 150m', '2D6+1|0|150|25|32'],
  ['SMG 0 J C 32 25 VR 150m', '|0|150|25|32'],
  ['SMG 0 J C 2D6+1 32 VR 150m', '2D6+1|0|150|1|0'],
])('the short code %s shifts no field', (code, numbers) => {
  const { sheet } = npcWith({ gear: [`Gun(${code})`] });
  expect(weaponsOf(sheet)).toEqual([`Gun|gun|Submachinegun|${numbers}`]);
});

test.each([
  ['Heavy Pistol', 'Handgun'],
  ['Very Heavy Autopistol', 'Handgun'],
  ['Heavy SMG', 'Submachinegun'],
  ['Heavy Rifle', 'Rifle'],
  ['Exotic Melee', 'Melee'],
  ['Heavy', 'Heavy Weapons'],
])('a weapon of type %s is used with %s', (type, skill) => {
  const { sheet } = npcWith({ weapons: [{ name: 'Ox', type, damage: '3d6' }] });
  expect(nameOfSkill(sheet.weapons[0].skill)).toBe(skill);
});

test('damage that only looks like a formula needs the player', () => {
  expect(packIn('damage-silent.db').remarks.needed).toEqual([
    expect.stringContaining('“D 25” names no dice'),
    expect.stringContaining('“-2 -8” names no dice'),
  ]);
});

test('damage with words after it is read, and words that name no load are said to be a note', () => {
  const pack = packIn('damage-suffix.db');
  expect(rowsOf(pack).map(({ load }) => load)).toEqual(['api', 'rocket', undefined]);
  expect(pack.remarks.needed).toEqual([]);
  expect(pack.remarks.assumed.join()).toMatch(/^[^“]*“stun” is only[^“]*$/);
});

test('a character filed under its name, with skills and cyberware as text', () => {
  const { name, sheet } = personIn('homemade-skills-text.json');
  expect([name, sheet.role, sheet.combatSense]).toEqual(['Odile Marsh', 'Solo', 3]);
  expect(skillsOf(sheet)).toEqual(['Handgun REF 6', 'Melee REF 4']);
  expect(armourOf(sheet)).toEqual(['Skinweave 12,12,12,12,12,12']);
});

test.each(['homemade-skills-map.json', 'homemade-skills-list.json'])('%s has its stats', (file) => {
  expect(sheetOf(personIn(file)).stats).toMatchObject({ ATTR: 5, BODY: 8 });
});

test.each([
  ['Handgun: 4; Melee-2.'],
  ['Handgun4\nMelee 2(10)'],
  [['Handgun 4/12', 'Melee (2)']],
  [{ Handgun: 4, Melee: '2' }],
  [{ REF: { Handgun: 4, Melee: { level: 2 } } }],
  [[{ name: 'Handgun', level: 4 }, 'Melee +2']],
])('skills may be given as %j', (skills) => {
  expect(skillsOf(npcWith({ skills }).sheet)).toEqual(['Handgun REF 4', 'Melee REF 2']);
});

test('the numbers beside an older save’s lists of skills are not skills', () => {
  const skills = { REF: [{ name: 'Rifle', value: 4 }], rep: 2, ip: 15 };
  const { sheet } = characterIn(JSON.stringify({ stats: { REF: { _value: 7 } }, skills }));
  expect(skillsOf(sheet)).toEqual(['Rifle REF 4']);
});

test('armour takes its SP from its note, and says so', () => {
  const pack = packIn('armour-no-sp.json');
  expect(armourOf({ armour: rowsOf(pack) })).toEqual(['Tarpaulin poncho 0,8,8,8,0,0']);
  expect(pack.remarks.assumed).toEqual([expect.stringContaining('SP 8, going by its note')]);
  const silent = recognise(fixture('cases/armour-no-sp.json').replace('SP 8', 'grey'));
  expect(silent.remarks.needed).toEqual(['Tarpaulin poncho: no SP is given.']);
});

test('armour with one SP covers what its name suggests', () => {
  const { sheet } = npcWith({ armour: [{ name: 'Helmet', sp: 14 }] });
  expect(armourOf(sheet)).toEqual(['Helmet 14,0,0,0,0,0']);
});

test('a description in HTML becomes plain text', () => {
  expect(packIn('html-description.json').items[0].about).toBe('Maker: Quillon\nKicks hard & low.');
  expect(withoutMarkup('In&egrave;s&#39;s &lt;b&gt; &#x263A;')).toBe("Inès's <b> ☺");
  const words = 'R&D, <Ghost> &unknown; &#99999999;\n\nunder <50 m';
  expect(withoutMarkup(words)).toBe(words);
});

test('a loss of Humanity that a save lists twice counts once', () => {
  expect(boostsOf(personIn('humanity-twice.txt').sheet)).toEqual([]);
  expect(personIn('humanity-twice.txt').sheet.cyberware).toMatchObject([{ humanity: 27 }]);
  const onlyListed = fixture('cases/humanity-twice.txt').replace('27', '0');
  expect(boostsOf(characterIn(onlyListed).sheet)).toEqual(['HC EMP -2 on']);
});

test('worn-out armour stays worn out', () => {
  const { sheet, condition } = personIn('worn-out-vest.txt');
  expect([sheet.armour[0].sp.torso, condition.wear]).toEqual([10, { a1: { torso: 10 } }]);
});

test('Foundry’s ablation stays with its own layer', () => {
  const layer = (name, Torso) => ({ name, type: 'armor', system: { coverage: { Torso } } });
  const { sheet, condition } = actorWith(
    layer('Shirt', { stoppingPower: 10, ablation: '3' }),
    layer('Vest', { stoppingPower: 20, ablation: 0 }),
  );
  expect(sheet.armour[1].name).toBe('Shirt');
  expect(condition.wear).toEqual({ [sheet.armour[1].id]: { torso: 3 } });
});

test('a Foundry martial attack uses the best art, and the initiative modifier counts', () => {
  const { sheet } = personIn('foundry-martial-artist.json');
  const karate = sheet.skills.find(({ name }) => name === 'Martial Arts: Karate');
  expect(sheet.weapons[0].skill).toEqual({ row: karate.id, name: karate.name });
  expect(boostsOf(sheet)).toEqual(['Initiative modifier initiative 2 on']);
});

test('cyberware whose damage is in words is a weapon, said to be assumed', () => {
  const spur = 'Thumb spur|melee|Melee|1d6+1|0||1|0';
  const pack = packIn('cyberweapon-in-words.json');
  expect(weaponsOf({ weapons: rowsOf(pack) })).toEqual([spur]);
  expect(pack.remarks.assumed).toEqual([expect.stringContaining('going by “A blade')]);
  const { sheet } = actorWith(JSON.parse(fixture('cases/cyberweapon-in-words.json')));
  expect(weaponsOf(sheet)).toEqual([spur]);
});

test('other cyberware that names dice is no weapon, and that is said', () => {
  const { sheet, remarks } = npcWith({ cyberware: ['Nanites (heal 1d6 damage)', 'Rippers 1d6+3'] });
  expect(weaponsOf(sheet)).toEqual(['Rippers|melee|Melee|1d6+3|0||1|0']);
  expect(remarks.assumed).toContainEqual(expect.stringMatching(/^“Nanites.*not as a weapon/));
});

test.each([
  ['Processor [WLNK]', 1, ['smartgun']],
  ['Smartgun link', 5, []],
  ['Cyberoptic', 1, []],
])('with %s, a smart gun of accuracy %d has the fittings %j', (implant, wa, fittings) => {
  const weapons = [{ name: 'Smart pistol', type: 'P', damage: '2d6', wa }];
  const { sheet, remarks } = npcWith({ weapons, cyberware: [implant] });
  expect(sheet.weapons[0].fittings).toEqual(fittings);
  expect(remarks.assumed).toContainEqual(expect.stringMatching(/smartgun/i));
});

test('every field that is not read is named, unless it is empty', () => {
  const weapons = [{ name: 'Gun', damage: '2d6', serialNumber: 'X9', cost: 0 }];
  const { remarks } = npcWith({ weapons, pets: ['Rat'], car: '', _id: 'x' });
  expect(remarks.leftOut).toEqual(['Fields that are not read: weapons › serial number, pets.']);

  const items = [{ name: 'Gun', wa: 0, damage: '2d6', cost: 90 }];
  expect(recognise(JSON.stringify({ shop: 'Ola’s', items })).remarks.leftOut).toEqual([
    'Fields that are not read: shop.',
    'Fields that are not read: cost.',
  ]);
});

test('replacing a sheet discards only what the new one lacks', () => {
  const sheet = sheetOf(characterIn(fixture('datafort-save.txt')));
  expect(discardedFrom(sheet, sheet)).toEqual([]);
  const played = {
    ...sheet,
    stats: { ...sheet.stats, REF: 9 },
    skills: sheet.skills.map((skill) => ({ ...skill, level: 6 })),
    weapons: [...sheet.weapons, { ...sheet.weapons[0], id: 'new', name: 'Loot' }],
    notes: `${sheet.notes}\nOwes Wren.`,
  };
  expect(discardedFrom(played, sheet)).toEqual([
    'Stats: REF 9',
    'Skills: Expert: Tunnels 6',
    'Weapons: Loot',
    'Notes: Owes Wren.',
  ]);
});

test.each(['system', 'data'])('a Foundry item’s unread fields under %s are named', (wrapper) => {
  const fields = { accuracy: 0, damage: '2d6', cost: 90, availability: 'Common' };
  const { remarks } = recognise(JSON.stringify({ name: 'Gun', type: 'weapon', [wrapper]: fields }));
  expect(remarks.leftOut).toEqual(['Fields that are not read: cost, availability.']);
});

test('a weapon filed under its name has its unread fields named', () => {
  const { sheet, remarks } = npcWith({ weapons: { Ox: { mag: 30, maker: 'Ola' }, Knife: '1d6' } });
  expect(sheet.weapons.map(({ name }) => name)).toEqual(['Ox', 'Knife']);
  expect(remarks.leftOut).toEqual(['Fields that are not read: weapons › ox › maker.']);
});

test('the numbers that only a gun keeps are named for other weapons', () => {
  const weapons = [
    { name: 'Whip', type: 'MEL', damage: '1d6', range: '3m', rof: 1 },
    { name: 'Grenade', type: 'HVY', damage: '7d6', shots: 4, rof: 1 },
  ];
  expect(npcWith({ weapons }).remarks.leftOut).toEqual([
    'Whip: its range of “3m”, since it is no gun.',
    'Grenade: its magazine of “4”, since it is no gun.',
  ]);
});

test('a special attack type is kept, and rounds that do not fit are mentioned', () => {
  const system = { damage: '3d6', attackType: 'Laser', shots: 8, shotsLeft: 20 };
  const { sheet, condition, remarks } = actorWith({ name: 'Lance', type: 'weapon', system });
  expect(sheet.notes).toContain('Lance: Attack type: Laser.');
  expect(condition.roundsFired).toEqual({});
  expect(remarks.assumed).toContain('Lance is full: “20” rounds left do not fit its magazine.');
});
