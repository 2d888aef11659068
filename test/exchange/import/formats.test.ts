import { expect, test } from 'vitest';
import { recognise } from '../../../src/exchange/import/recognise';
import { armourOf, boostsOf, characterIn, fixture, skillsOf, weaponsOf } from './support';

test('a Datafort NPC template', () => {
  const { name, stats, sheet, remarks } = characterIn(fixture('datafort-npc.json'));
  expect([name, sheet.role, sheet.combatSense]).toEqual(['Dock Guard', 'Solo', 3]);
  expect(stats).toEqual({
    INT: 6,
    REF: 8,
    TECH: 4,
    COOL: 7,
    ATTR: 5,
    LUCK: 3,
    MA: 6,
    BODY: 9,
    EMP: 5,
  });
  expect(skillsOf(sheet)).toEqual([
    'Dodge REF 4',
    'Submachinegun REF 5',
    'Wardrobe & Style ATTR 2',
    'Melee REF 0',
  ]);
  expect(weaponsOf(sheet)).toEqual([
    'Yard SMG|gun|Submachinegun|2D6+2|-1|120|18|28',
    'Shock stick|melee|Melee|Stun|0||1|0',
  ]);
  // The skinweave is both a layer and a line of cyberware, and counts once, under the jacket.
  expect(armourOf(sheet)).toEqual(['Work jacket 0,16,12,11,0,0', 'Skinweave 8,8,8,8,8,8']);
  expect(sheet.armour).toMatchObject([{ ev: 1, implanted: false }, { implanted: true }]);
  expect(boostsOf(sheet)).toEqual(['Speedware initiative 2 timed']);
  expect(remarks.needed).toEqual([expect.stringMatching(/^Shock stick: “Stun” names no dice/)]);
  expect(sheet.gear).toMatchObject([{ name: 'Torch' }]);
  expect(sheet.notes).toContain('Yard SMG: Taped grip');
  expect(sheet.notes).toMatch(/^To settle: Shock stick.*Works nights\.$/s);
});

test('an older NPC template, with one total SP for each pair of limbs', () => {
  const { sheet, remarks } = characterIn(fixture('datafort-old-npc.json'));
  expect(armourOf(sheet)).toEqual([
    'Unnamed armour 11,22,17,17,13,13',
    'Skull armor 15,0,0,0,0,0',
    'Skinweave 10,10,10,10,10,10',
  ]);
  // A head of 11 can include the skinweave's 10, but not the skull's 15.
  expect(sheet.armour.map(({ worn }) => worn)).toEqual([true, true, false]);
  expect(remarks.assumed).toContainEqual(expect.stringMatching(/^Skinweave is not worn.*total/));
});

test('an opponent from Datafort’s combat tracker', () => {
  const opponent = {
    name: 'Lookout',
    role: 'Solo',
    stats: { REF: { _value: 7 } },
    sa: [{ name: 'Combat Sense', value: 2 }],
    _skills: [{ name: 'Rifle', stat: 'REF', value: 4 }],
    armor: { armorPieces: [{ name: 'Waders', baseSP: 6, locations: { legs: 0 } }] },
    weapons: [{ name: 'Carbine', damage: '4d6', options: [{ name: 'Sling' }] }],
  };
  const { name, sheet } = characterIn(JSON.stringify([opponent]));
  expect([name, sheet.role, sheet.combatSense]).toEqual(['Lookout', 'Solo', 2]);
  expect(skillsOf(sheet)).toEqual(['Rifle REF 4']);
  expect(armourOf(sheet)).toEqual(['Waders 0,0,0,0,6,6']);
  expect(sheet.notes).toContain('Carbine: Sling');
});

test('a loss of Humanity that is not a number is asked about', () => {
  const save = JSON.parse(fixture('datafort-save.txt'));
  save.stats._humanityCost = '4d6';
  const { remarks } = characterIn(JSON.stringify(save));
  expect(remarks.needed).toContainEqual(expect.stringMatching(/^Humanity loss: “4d6”/));
});

test('a Foundry weapon keeps its damages by range', () => {
  const system = { shots: 2, damage: '4d6', rangeDamages: { close: '4d6', far: '2d6', x: '' } };
  const { items } = recognise(JSON.stringify({ name: 'Fowler', type: 'weapon', system }));
  expect(items[0].about).toBe('By range: 4d6/2d6.');
});

test('a Datafort campaign character', () => {
  const { name, stats, sheet } = characterIn(fixture('datafort-character.json'));
  expect([name, sheet.role, stats.REF, stats.BODY]).toEqual(['Wren', 'Fixer', 7, 6]);
  expect(skillsOf(sheet)).toEqual([
    'Streetdeal COOL 6',
    'Awareness INT 5',
    'Dodge REF 3',
    'Handgun REF 4',
    'Martial Arts: Judo REF 2',
    'Melee REF 0',
  ]);
  expect(weaponsOf(sheet)).toEqual([
    'Pocket pistol, smart|gun|Handgun|1D6+3|1|30|3|9',
    'Flick knife|melee|Melee|1D6/2|0||1|0',
  ]);
  expect(armourOf(sheet)).toEqual(['Padded jacket 0,9,9,9,0,0', 'Subdermal armor 6,14,0,0,0,0']);
  expect(boostsOf(sheet)).toEqual(['Grafted muscle BODY 2 off']);
  expect(sheet.notes).toContain('Name: Inès Marlow\nHair: Cropped\nHistory: Owes everyone');
});

test('a Datafort player save', () => {
  const { name, stats, sheet, condition } = characterIn(fixture('datafort-save.txt'));
  expect([name, stats.REF, sheet.combatSense, sheet.money]).toEqual(['Tallow', 8, 5, 340]);
  expect(skillsOf(sheet)).toEqual(['Rifle REF 6', 'Expert: Tunnels INT 2']);
  expect(weaponsOf(sheet)).toEqual(['Scrap rifle|gun|Rifle|5d6|1|350|12|24']);
  expect(armourOf(sheet)).toEqual(['Plate vest 0,20,0,0,0,0', 'Spare helmet 15,0,0,0,0,0']);
  expect(sheet.armour.map(({ worn }) => worn)).toEqual([true, false]);
  expect(boostsOf(sheet)).toEqual(['Wired nerves REF 1 on', 'Quick chip initiative 2 on']);
  expect(sheet.cyberware).toMatchObject([{ name: 'Humanity lost', humanity: 23 }]);
  expect(condition.wear).toEqual({ a1: { torso: 1 } });
  expect(condition).toMatchObject({ wounds: { classic: { damage: 6 } }, roundsFired: { w1: 4 } });
});

test('a Foundry actor', () => {
  const { stats, sheet, condition } = characterIn(fixture('foundry-actor.json'));
  expect([stats.REF, stats.BODY, sheet.combatSense, sheet.money]).toEqual([9, 8, 4, 1250]);
  expect(skillsOf(sheet)).toEqual([
    'Handgun REF 6',
    'Dodge REF 1',
    'Swimming BODY 2',
    'Brawling REF 0',
  ]);
  expect(weaponsOf(sheet)).toEqual([
    'Harbour pistol|gun|Handgun|3D6 AP|1|45|2|11',
    'Wrist spur|melee|Brawling|1d6+2|0||1|0',
  ]);
  expect(sheet.weapons[0].load).toBe('ap');
  expect(sheet.cyberware.at(-1).chip).toMatchObject({ skill: { name: 'Dodge' }, level: 3 });
  expect(armourOf(sheet)).toEqual(['Oilskin coat 0,15,15,13,0,0', 'Mesh skin 6,6,0,0,0,0']);
  expect(boostsOf(sheet)).toEqual(['Nerve kicker initiative 3 off', 'Temporary COOL COOL -1 on']);
  expect(sheet.gear.map(({ name }) => name)).toContain('Tide tables (Out of date)');
  expect(Object.keys(condition.wounds)).toEqual(['classic']);
  expect(condition.roundsFired).toEqual({ w1: 4 });
});

test('a Foundry actor from before skills were items', () => {
  const { stats, sheet } = characterIn(fixture('foundry-old-actor.json'));
  expect([stats.BODY, sheet.combatSense]).toEqual([7, 2]);
  expect(skillsOf(sheet)).toEqual([
    'Dodge REF 1',
    'AV Tech TECH 4',
    'Martial Arts: Choi Li Fut REF 5',
  ]);
  expect(sheet.cyberware.at(-1)).toMatchObject({ name: 'Dodge chip', chip: { level: 3 } });
  expect(armourOf(sheet)).toEqual(['Skinweave 10,10,10,10,10,10']);
  expect(boostsOf(sheet)).toEqual(['Nerve graft REF 1 off']);
});

test('a Foundry pack, whose later lines replace and delete earlier ones', () => {
  const { items, remarks } = recognise(fixture('foundry-pack.db'));
  expect(items).toMatchObject([
    { about: 'Made in a shed', item: { damage: '2D6+1', accuracy: -1, load: 'ap' } },
    { item: { name: 'Fog can', damage: 'Gas', range: null } },
    { type: 'armour', item: { sp: { torso: 11, head: 0 }, worn: true } },
  ]);
  expect(remarks.needed).toEqual([
    expect.stringMatching(/“Gas” names no dice/),
    'Fog can: accuracy “x” is not a whole number from −30 to 30. It is 0 for now.',
    'Fog can: no range is given.',
  ]);
  expect(remarks.leftOut).toEqual([
    '2 entries that the file itself replaces or deletes further on.',
    '1 skill item, neither weapon nor armour: Haggling',
  ]);
});
