import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { skillName } from '../../../src/exchange/import/skill-names';
import { fuzionArmour, fuzionWeapon } from '../../../src/exchange/import/to-fuzion';
import { ARMOUR, WEAPONS } from '../../../src/rules/cyberpunk/sheet/gear';
import { armourOf, boostsOf, npcWith, weaponsOf } from './support';

test.each([
  ['*Dodge/Evade', 'Dodge'],
  ['DODGE \\& ESCAPE', 'Dodge'],
  ['smg', 'Submachinegun'],
  ['Hvy. Weapons', 'Heavy Weapons'],
  ['Handgun (chipped)', 'Handgun'],
  ['karate', 'Martial Arts: Karate'],
  ['Martial Art (Judo)', 'Martial Arts: Judo'],
  ['Боевое искусство: Карате(2)', 'Martial Arts: Карате'],
  ['Чувство Боя', 'Combat Sense'],
  ['Лёгка атлетика', 'Athletics'],
  ['Hide/Evade', 'Hide/Evade'],
  ['expert: heavy industry', 'Expert: Heavy Industry'],
])('the skill %s is %s', (written, name) => {
  expect(skillName(written)).toBe(name);
});

test.each([
  ['Gun (P +1 J C 3D6 AP 8 2 VR 50m)', 'Gun|gun|Handgun|3D6 AP|1|50|2|8'],
  ['Gun [grip, light] (RIF/0/N/P/5D6/30/.5/ST)', 'Gun|gun|Rifle|5D6|0||1|30'],
  [
    'Gun (SMG, -1, L, C, 2D6+1 (9mm), 30+1, 1/3/20, VR, 150 m)',
    'Gun|gun|Submachinegun|2D6+1 (9mm)|-1|150|20|30',
  ],
  ['Claw (MEL/+1/P/-/1D6/2/-/-/VR)', 'Claw|melee|Melee|1D6/2|1||1|0'],
  ['Frag grenades (7D6)', 'Frag grenades|thrown|Athletics|7D6|0||1|0'],
])('the gear line %s is a weapon', (line, weapon) => {
  expect(weaponsOf(npcWith({ gear: [line] }).sheet)).toEqual([weapon]);
});

test.each([
  ['bomber jacket SP 16', 'bomber jacket 0,16,16,16,0,0'],
  ['Trenchcoat(SP12)', 'Trenchcoat 0,12,12,12,12,12'],
  ['Suit, armored (SP 10)', 'Suit, armored 0,10,10,10,10,10'],
  ['Crash helmet, SP: 8', 'Crash helmet 8,0,0,0,0,0'],
  ['Left cyberarm [armored, 20 SP]', 'Left cyberarm 0,0,0,20,0,0'],
])('the gear line %s is armour', (line, layer) => {
  expect(armourOf(npcWith({ gear: [line] }).sheet)).toEqual([layer]);
});

test.each([
  'Van (SP 20, SDP 50)',
  'Pursuit car (SP 20)',
  'Steel suitcase (SP 15)',
  'Harvester (SP 30)',
  'Subdermal armor',
  'Full Metal Gear',
])('%s is asked about, not worn', (line) => {
  const { sheet, remarks } = npcWith({ gear: [line] });
  expect(sheet.armour).toEqual([]);
  expect(remarks.needed).toContainEqual(expect.stringContaining(line));
});

test('gear beside listed armour is carried, not worn', () => {
  const armor = { layers: [{ name: 'Vest', torso: 10 }] };
  const { sheet } = npcWith({ armor, gear: ['Spare jacket (SP 14)'] });
  expect(sheet.armour).toMatchObject([{ name: 'Spare jacket', worn: false }, { worn: true }]);
});

test('armour that is listed and also written another way counts once', () => {
  const armor = { layers: [{ name: 'Skin Weave', head: 8, torso: 8, arms: 8, legs: 8 }] };
  const { sheet } = npcWith({ armor, cyberware: ['Skinweave (SP 8)'] });
  expect(armourOf(sheet)).toEqual(['Skin Weave 8,8,8,8,8,8']);
});

test('armour whose SP is stated as 0 needs nothing', () => {
  const { sheet, remarks } = npcWith({ armor: { layers: [{ name: 'Shirt', torso: 0 }] } });
  expect(armourOf(sheet)).toEqual(['Shirt 0,0,0,0,0,0']);
  expect(remarks.needed.join()).not.toContain('Shirt');
});

test('armour given as text is read like gear', () => {
  expect(armourOf(npcWith({ armor: 'Vest (SP 10)' }).sheet)).toEqual(['Vest 0,10,0,0,0,0']);
});

test.each([
  ['Processor [PLG, RFB2, BM]', ['Kerenzikov initiative 2 off', 'Boostmaster REF 1 off']],
  ['Processor [RFB+2]', ['Kerenzikov initiative 2 off']],
  ['Processor [SW, TE]', ['Speedware initiative 3 timed']],
  ['Kerenzikov Boosterware II', ['Kerenzikov Boosterware II initiative 2 off']],
  ['Adrenal booster (lasts 1d6+2 turns)', ['Adrenal booster (lasts 1d6+2 turns) REF 1 timed']],
])('the cyberware %s is offered as a boost', (line, boosts) => {
  expect(boostsOf(npcWith({ cyberware: [line] }).sheet)).toEqual(boosts);
});

test('a blank Combat Sense is named, and so is having no skills', () => {
  const { remarks } = npcWith({ sa: { name: 'Combat Sense', value: '' } });
  expect(remarks.leftOut).toEqual(['Skills with a blank level: Combat Sense']);
  expect(remarks.needed).toContain('No skill’s level is given.');
});

test('a character with no name goes by its role', () => {
  expect(npcWith({ handle: '', role: 'Techie' }).name).toBe('Techie');
});

test('one boost under two names is offered once, and changes no stat', () => {
  const { sheet, stats } = npcWith({ cyberware: ['Speedware(Sandevistan)', 'Muscle & bone lace'] });
  expect(boostsOf(sheet)).toEqual([
    'Speedware(Sandevistan) initiative 3 timed',
    'Muscle & bone lace BODY 2 off',
  ]);
  expect(stats.BODY).toBe(5);
});

test('a stat that is blank or unreadable has to be entered', () => {
  const arrival = npcWith({ ref: '', body: '8/10', emp: 0 });
  expect(sheetOf(arrival)).toBeUndefined();
  expect(sheetOf(arrival, { REF: 7, BODY: 8 })).toBeUndefined();
  expect(sheetOf(arrival, { REF: 7, BODY: 8, EMP: 1 }).stats).toMatchObject({ INT: 5, BODY: 8 });
});

test('nothing unreadable becomes 0 silently', () => {
  const { remarks } = npcWith({
    skills: [{ name: 'Rifle', value: 'lots', modifiers: [{ mod: 'a bit' }] }],
    armor: {
      layers: [
        { name: 'Vest', torso: true, ev: 'some' },
        { name: 'Poncho', back: 4 },
      ],
    },
    weapons: [{ name: 'Gun', type: 'P', damage: '2d6', wa: [], shots: -1, rof: '?', range: 'far' }],
  });
  const said = remarks.needed.join('\n');
  for (const part of [
    'level “lots”',
    'bonus “a bit”',
    'Poncho: no SP',
    'SP “true”',
    'EV “some”',
    'accuracy',
    '“-1”',
    '“?”',
    '“far”',
  ]) {
    expect(said).toContain(part);
  }
});

test('what is past a sheet’s limits is cut, and said', () => {
  const skills = Array.from({ length: 310 }, (_, n) => ({ name: `S${n}`, stat: 'int', value: 1 }));
  const arrival = npcWith({ skills, notes: 'x'.repeat(60_000) });
  expect(sheetOf(arrival).skills).toHaveLength(300);
  expect(arrival.remarks.leftOut).toEqual([
    '10 skills past the first 300.',
    'The notes past 50000 characters.',
  ]);
});

test('a Fuzion sheet takes a DC for each d6, and the best SP as KD', () => {
  expect(fuzionWeapon(WEAPONS.assaultRifle)).toMatchObject({
    dc: 5,
    skill: 'firearms',
    range: 400,
  });
  // 2d6+2 averages 9, which is 2.57 d6.
  expect(fuzionWeapon(WEAPONS.sword)).toMatchObject({ dc: 3, kind: 'melee' });
  expect(fuzionWeapon({ ...WEAPONS.sword, damage: 'Stun' })).toBeUndefined();
  expect(fuzionArmour(ARMOUR.jacket)).toMatchObject({ kd: 14, covers: ['torso', 'arms'] });
});
