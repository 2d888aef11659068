// Cyberware and the rest of a whole character, with nothing counted twice.
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { implantsOf } from '../../../src/rules/cyberpunk/cyberware/install';
import { humanity } from '../../../src/rules/cyberpunk/cyberware/items';
import { cyberlimbsOf } from '../../../src/rules/cyberpunk/cyberware/limbs';
import { skillTotal } from '../../../src/rules/cyberpunk/sheet/skills';
import { stat } from '../../../src/rules/cyberpunk/sheet/stats';
import { boostsOf, characterIn, fixture, npcWith } from './support';

const played = (arrival) => ({ sheet: sheetOf(arrival), condition: arrival.condition });
const empathyOf = (fighter) => [humanity(fighter.sheet).value, stat(fighter, 'EMP').value];

function saveWith(fields) {
  const save = JSON.parse(fixture('cases/humanity-twice.txt'));
  return played(characterIn(JSON.stringify({ ...save, ...fields })));
}

function actorWith(system, ...items) {
  const actor = JSON.parse(fixture('cases/foundry-martial-artist.json'));
  Object.assign(actor.system, system);
  return played(characterIn(JSON.stringify({ ...actor, items })));
}

const implant = (name, CyberWorkType, more = {}) => ({
  name,
  type: 'cyberware',
  system: { CyberWorkType, ...more },
});

test('a loss that a save gives in all, by item and as a modifier counts once', () => {
  const items = [{ name: 'Eye', hc: '2d6', hl: 9, options: [{ name: 'Zoom', hl: 0.5 }] }];
  const fighter = saveWith({ cyberware: { items } });
  // EMP 8 with 27 lost.
  expect(empathyOf(fighter)).toEqual([53, 6]);
  expect(fighter.sheet.cyberware.map((item) => item.humanity)).toEqual([17.5, 9.5]);
});

test('cyberware with no cost leaves EMP as the file has it, and that is said', () => {
  const arrival = npcWith({ cyberware: ['Cyberoptic', 'None'] });
  expect(empathyOf(played(arrival))).toEqual([50, 5]);
  expect(arrival.sheet.cyberware).toHaveLength(1);
  expect(arrival.remarks.assumed).toContainEqual(expect.stringMatching(/^No Humanity cost/));
});

test('a named boost that the save lists as a modifier too counts once', () => {
  const save = JSON.parse(fixture('datafort-save.txt'));
  save.stats.BODY.modifiers = [{ name: 'Grafted Muscle', mod: 2 }];
  const { sheet } = characterIn(JSON.stringify({ ...save, cyberware: ['Grafted muscle'] }));
  expect(boostsOf(sheet).filter((line) => /BODY/.test(line))).toEqual(['Grafted Muscle BODY 2 on']);
});

test('an item owns its armour and its weapon, which are on the sheet once', () => {
  const armor = { layers: [{ name: 'Skin Weave', head: 8, torso: 8, arms: 8, legs: 8 }] };
  const sheet = sheetOf(npcWith({ armor, cyberware: ['Skinweave (SP 8)', 'Claws (1d6+3)'] }));
  expect([sheet.armour.length, sheet.weapons.length]).toEqual([1, 1]);
  expect(implantsOf(sheet)).toMatchObject([
    { armour: { sp: { head: 8 } } },
    { weapon: { damage: '1d6+3', load: 'edged' } },
  ]);
});

test('a link that is named twice is one link', () => {
  const { sheet } = npcWith({ cyberware: ['Processor [WLNK]', 'Smartgun link', 'Arm [smartgun]'] });
  const links = sheet.cyberware.filter(({ smartgunLink }) => smartgunLink);
  expect(links.map(({ name }) => name)).toEqual(['Smartgun link']);
});

test.each([
  [['2 Cyberarms [thickened myomar]'], ['rightArm 25 35', 'leftArm 25 35']],
  [
    ['Cyberarm', 'Right cyberarm [hydraulic rams]'],
    ['rightArm 30 40', 'leftArm 20 30'],
  ],
  [['Cyberleg (left)', 'Reinforced joints'], ['leftLeg 25 35']],
  [['Cyberarm holster'], []],
])('%j are the limbs %j', (cyberware, limbs) => {
  const read = cyberlimbsOf(played(npcWith({ cyberware })));
  expect(read.map(({ at, useless, destroyed }) => `${at} ${useless} ${destroyed}`)).toEqual(limbs);
});

test('a chip stands in for a skill, but never lowers one that is listed', () => {
  const cyberware = ['Chip socket [Melee +3, Rifle +2, Stress chip]'];
  const fighter = played(npcWith({ skills: 'Rifle 5', cyberware }));
  expect([skillTotal(fighter, 'melee'), skillTotal(fighter, 'rifle')]).toEqual([3, 5]);
});

test('Foundry’s cyberware brings its cost, its bonuses, its chip and its limb’s damage', () => {
  const rifle = { level: 1, isChipped: true, chipLevel: 3, ip: 5, diffMod: 2 };
  const arm = { MountZone: 'Arm', CyberBodyType: { Location: 'Left' }, humanityLoss: '12' };
  const fighter = actorWith(
    { ip: 20, reputation: 3, sdp: { sum: { lArm: 30 }, current: { lArm: 9 } } },
    { _id: 'r', name: 'Rifle', type: 'skill', system: rifle },
    implant('Shooter', { Types: ['Chip'], ChipActive: true, ChipSkills: { r: 3 } }),
    implant('Nose', { Types: ['Characteristic'], Skill: { jBfPdSDGwvIEq66p: 2 }, Stat: { bt: 1 } }),
    implant('Steel arm', { Types: ['Implant'], SDP: 30 }, arm),
    implant('In a box', { Types: [] }, { equipped: false, humanityLoss: 20 }),
  );
  expect(empathyOf(fighter)).toEqual([38, 4]);
  expect(fighter.sheet.cyberware.map(({ name }) => name)).toEqual(['Shooter', 'Nose', 'Steel arm']);
  expect([skillTotal(fighter, 'rifle'), skillTotal(fighter, 'awareness')]).toEqual([3, 2]);
  expect(stat(fighter, 'BODY').value).toBe(7);
  expect(cyberlimbsOf(fighter)).toMatchObject([{ at: 'leftArm', useless: 20, damage: 21 }]);
  expect(fighter.sheet).toMatchObject({ improvementPoints: 25, reputation: 3 });
  expect(fighter.sheet.skills[0]).toMatchObject({ level: 1, multiplier: 2 });
});

test('a gun brings its reliability, its load and its spare magazines', () => {
  const magazines = [
    { subtype: 'AP', capacity: 8, used: 1 },
    { subtype: 'Hollow points', capacity: 8, used: 0 },
    { subtype: 'AP', capacity: 8, used: 8 },
  ];
  const weapons = [{ name: 'Ox', type: 'P', damage: '3d6', rel: 'UR', magazines }];
  expect(npcWith({ weapons }).sheet.weapons).toMatchObject([
    { reliability: 'unreliable', load: 'ap', spares: [{ load: 'hollow', count: 1 }] },
  ]);
});

test.each([
  ['SHT', '4D6(00)', '4d6/3d6/2d6'],
  ['SHT', '3d6', '3d6'],
  ['RIF', '4d6', '4d6'],
])('a %s of %s does %s', (type, damage, read) => {
  expect(npcWith({ weapons: [{ name: 'Ox', type, damage }] }).sheet.weapons[0].damage).toBe(read);
});

test('armour is hard by the file or by its name, and gear has its count', () => {
  const layers = [
    { name: 'Shell', torso: 20, isHard: true },
    { name: 'Flak pants', legs: 18, isHard: false },
    { name: 'Shirt', torso: 4 },
  ];
  const { sheet } = npcWith({ armor: { layers }, gear: ['Flare x3', { gear: 'Cuffs', count: 2 }] });
  expect(sheet.armour.map(({ hard }) => hard)).toEqual([true, true, undefined]);
  expect(sheet.gear).toMatchObject([
    { name: 'Flare', count: 3 },
    { name: 'Cuffs', count: 2 },
  ]);
});
