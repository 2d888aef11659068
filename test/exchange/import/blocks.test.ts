// Stat blocks as people type them. All are our own.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { MAX_BLOCK_TEXT } from '../../../src/exchange/import/blocks/read';
import { recognise } from '../../../src/exchange/import/recognise';
import { humanity } from '../../../src/rules/cyberpunk/cyberware/items';
import { STATS } from '../../../src/rules/cyberpunk/sheet/sheet';
import { stat } from '../../../src/rules/cyberpunk/sheet/stats';
import { seeded } from '../../support/seeded';
import { withSlip } from '../backup/mangle';
import { armourOf, boostsOf, characterIn, fixture, skillsOf, weaponsOf } from './support';

const NUMBERS = { INT: 5, REF: 7, TECH: 4, COOL: 6, ATTR: 3, LUCK: 2, MA: 9, BODY: 8, EMP: 10 };
const statsAs = (write, between = ', ') =>
  Object.entries(NUMBERS)
    .map(([name, value]) => write(name, value))
    .join(between);
const LINE = statsAs((name, value) => `${name} ${value}`);
const [NAMES, VALUES] = [Object.keys(NUMBERS), Object.values(NUMBERS)];
const pimWith = (lines) => characterIn(`Pim\n${LINE}\n${lines}`);
const played = (arrival) => ({ sheet: sheetOf(arrival), condition: arrival.condition });

test('a block has its stats, skills, armour and pistol', () => {
  const { name, stats, sheet, remarks } = characterIn(fixture('cases/statblock.txt'));
  expect([name, ...Object.values(stats)]).toEqual(['Pim Varga', 5, 7, 4, 6, 5, 3, 6, 8, 4]);
  expect(boostsOf(sheet)).toEqual(['Boosted REF REF 2 on']);
  expect(skillsOf(sheet)).toEqual(['Handgun REF 4', 'Melee REF 3', 'Dodge REF 2']);
  expect(armourOf(sheet)).toEqual(['Padded coat 0,12,12,12,0,0']);
  expect(weaponsOf(sheet)).toEqual(['Finch 6|gun|Handgun|1d6+2|1|50|2|12']);
  expect(remarks.leftOut).toEqual(['Not read, and kept in the notes: SAVE 8, BTM -3']);
});

const SHAPES = {
  'one line': `Pim Varga (${LINE}) Skills: Handgun 4, Melee 3. Gear: Vest (SP 10)`,
  colons: `Pim Varga\n${statsAs((n, v) => `${n}:${v}`, ' ')}\nSkills\nHandgun: 4\nMelee: 3\nArmor\nVest SP 10`,
  dashes: `Pim Varga\n( Solo ${statsAs((n, v) => `${n}-${v}`, ' ')}BTM: -3\n--Skill Handgun4, Melee 3(10)\n--Equipment:Vest(SP10),`,
  'run together': `Pim Varga: ${statsAs((n, v) => `${n}${v}`, '')}\nHandgun 4, Melee 3, Vest (SP 10)`,
  brackets: `Name: Pim Varga\nRole: Solo\n${statsAs((n, v) => `${n} [${v}]`, ' ')}\nSKILLS: Handgun [4] Melee [3]\nARMOUR: Vest 10`,
  'other names': `Pim Varga, Solo\nint=5 reflexes=7 Tech=4\nCool=6 ATT=3 luck=2\nMove=9 BOD=8 Empathy=10 BOD Save 8\nskills: handgun,4,melee,3\ngear: Vest (10 SP)`,
  'one a line': `Pim Varga\nSolo\n\n${statsAs((n, v) => `${n}: ${v}`, '\n')}\n\nSkills:\n\n• Handgun +4\n• Melee +3\n\nArmour:\n• Vest (SP: 10)`,
  'numbers first': `Pim Varga\n${statsAs((n, v) => `${v} ${n}`)}\nSkills: Handgun 4 Melee 3\nArmor: Vest, SP 10`,
  'a grid': `Pim Varga\n${NAMES.join('  ')}\n ${VALUES.join('    ')}\nSkills: Handgun 4/11; Melee 3/10\nArmor: Vest (SP 10, torso)`,
  'a grid in two halves, with tabs': `Pim Varga\n${[0, 5].map((at) => [NAMES, VALUES].map((row) => row.slice(at, at + 5).join('\t')).join('\n')).join('\n')}\nSkills\tHandgun 4\tMelee 3\nGear\tVest (SP 10)`,
  'cells from a web page': `Pim Varga\n${statsAs((n, v) => `${n}\n${v}`, '\n')}\nSkills\nHandgun\t4\nMelee\t3\nGear\nVest (SP 10)`,
  Markdown: `## Pim Varga\n*A quiet man*\n\n| ${NAMES.join(' | ')} |\n|${'---|'.repeat(9)}\n| ${VALUES.join(' | ')} |\n\n### Skills\n- **Handgun** 4\n- _Melee_ 3\n\n**Armor:** Vest (SP 10)\n\n---`,
  'a chat message': `\`\`\`\n> **Pim Varga** (Solo)\n> ${statsAs((n, v) => `**${n}** ${v}`, ' | ')}\n> **Skills**: Handgun (REF) 4 • Melee (REF) 3\n> **Gear**: Vest (SP 10)\n\`\`\``,
  'skills first': `Name: Pim Varga\nSkills: REF: Handgun 4, Melee 3\nStats: ${LINE}\nEquipment: Vest (SP 10)`,
  'colour codes': `\x1b[32mPim Varga\x1b[0m\n${LINE}\nHandgun 4, Melee 3, Vest (SP 10)`,
  'Windows and odd spaces': `\uFEFFPim Varga\r\n${LINE.replaceAll(' ', '\u00a0')}\r\nSkills：Handgun ４, Melee 3\r\nGear: Vest (SP 10)\r\n`,
};

describe.each(Object.entries(SHAPES))('%s', (_, text) => {
  const brief = ({ name, stats, sheet }) => [name, stats, skillsOf(sheet), armourOf(sheet)];
  const pim = ['Pim Varga', NUMBERS, ['Handgun REF 4', 'Melee REF 3'], ['Vest 0,10,0,0,0,0']];

  test.each([[[text]], [[text, text, text]], [[text, '', text]]])(
    'is read, in layout %#',
    (texts) => {
      const { characters } = recognise(texts.join('\n'));
      expect(characters.map(brief)).toEqual(texts.filter(Boolean).map(() => pim));
    },
  );
});

test.each([
  ['REF 7/9', 7, 9],
  ['REF: 8 (10)', 8, 10],
  ['REF [8]/[10]', 8, 10],
  ['REF 8 -> 9', 8, 9],
  ['REF 9/7', 9, 9],
])('%s is %d, played as %d', (written, base, total) => {
  const arrival = characterIn(`${LINE.replace('REF 7', written)}\nCyberware: Boostmaster`);
  expect([arrival.stats.REF, stat(played(arrival), 'REF').value]).toEqual([base, total]);
});

test.each([
  ['EMP 8/6', 60, 6],
  ['EMP 6/8, Humanity 53', 53, 6],
  ['EMP 8 (6) HL 27', 53, 6],
  ['EMP 6, Humanity 53', 53, 6],
  ['EMP 6, HL 27', 60, 6],
])('%s is Humanity %d and EMP %d', (written, left, empathy) => {
  const fighter = played(characterIn(LINE.replace('EMP 10', written)));
  expect([humanity(fighter.sheet).value, stat(fighter, 'EMP').value]).toEqual([left, empathy]);
});

test.each([
  'Gear: Ox (P +1 J C 2d6+1 12 2 VR 50m)',
  'Gear: Ox (P/+1/J/C/2d6+1/12/2/VR/50m), rope',
  'Gear: rope, (Ox P +1 J C 2d6+1 12 2 VR 50m)',
  'Weapons: Ox P +1 J C 2d6+1 12 2 VR 50m',
  'Weapons: Ox: P, +1, J, C, 2d6+1, 12, 2, VR, 50m',
  'Weapons\nOx\tP\t+1\tJ\tC\t2d6+1\t12\t2\tVR\t50m',
  'Gear: Ox (P +1 J C\n2d6+1 12 2 VR 50m)',
  'Gear: Ox\n(P +1 J C 2d6+1 12 2 VR 50m)',
  'Gear: Coat (SP 4) Ox (P +1 J C 2d6+1 12 2 VR 50m).',
  'Ox (P +1 J C 2d6+1 12 2 VR 50m)',
  '|Weapon|Type|WA|Damage|Shots|ROF|Rel|Range|\n|-|-|-|-|-|-|-|-|\n|Ox|P|+1|2d6+1|12|2|VR|50m|',
  'Weapons: Ox (pistol, WA +1, 2d6+1, ROF 2, 12 shots, 50m, VR)',
  'Weapons:\n- Ox - pistol 2d6+1 +1 WA 12 rounds 2 ROF 50 m very reliable',
  'Weapon: Ox (P), Dmg: 2d6+1, WA: 1, Shots: 12, ROF: 2, Range: 50, Rel: VR',
])('%j is one pistol', (lines) => {
  const { sheet } = pimWith(lines);
  expect(weaponsOf(sheet)).toEqual(['Ox|gun|Handgun|2d6+1|1|50|2|12']);
  expect(sheet.weapons[0].reliability).toBe('very');
});

test.each([
  ['Ox (SHT -1/-3 J C 3d6 6 2 12/25m)', 'Ox|gun|Rifle|3d6|0||2|6', /“-1\/-3”.*“12\/25m”/s],
  ['Ox (P 0 J C 3d6 AP 8 2 50m)', 'Ox|gun|Handgun|3d6 AP|0|50|2|8', /^$/],
  ['Rifle 5d6', 'Rifle|gun|Rifle|5d6|0||1|0', /no range is given/],
])('%s has no number that is not written', (line, weapon, needed) => {
  const { sheet, remarks } = pimWith(`Skills: Rifle 1\nWeapons: ${line}`);
  expect(weaponsOf(sheet)).toEqual([weapon]);
  expect(remarks.needed.join('\n')).toMatch(needed);
});

test.each([
  ['Armor: Head 14, Torso 18, Arms 12, Legs 10', '14,18,12,12,10,10'],
  ['Armor: SP 14 torso, 10 arms', '0,14,10,10,0,0'],
  ['Armor: Head: 0 Torso: 9 R.Arm: 8 L.Arm: 7 R.Leg: 6 L.Leg: 5', '0,9,8,7,6,5'],
  ['Gear: Shell (SP14 arms/torso)', '0,14,14,14,0,0'],
  ['Armour: Shell (torso/arms 14, legs 8)', '0,14,14,14,8,8'],
  ['SP: 8/Location', '8,8,8,8,8,8'],
  ['Location Head Torso R.Arm L.Arm R Leg L Leg\nSP 1 2 3 4 5 6', '1,2,3,4,5,6'],
  ['Armor | SP | Covers\nShell | 14 | torso, arms', '0,14,14,14,0,0'],
  ['Armor: Vest 10\nHe will run after 2 turns.', '0,10,0,0,0,0'],
  ['Armor: 12', '12,12,12,12,12,12'],
  ['Armor: Skinweave (SP 12)\nCyberware: Skin weave SP12', '12,12,12,12,12,12'],
])('%j is SP %s', (lines, sp) => {
  expect(pimWith(lines).sheet.armour.map((layer) => `${Object.values(layer.sp)}`)).toEqual([sp]);
});

test('skills that are named like stats or headings stay skills', () => {
  const lines =
    'Special ability: Combat Sense 6\nSkills: Basic Tech 3, Heavy Weapons: 2, MA: Judo 4, Dodge &\nEscape 5,\nakido 1';
  const { stats, sheet } = pimWith(lines);
  expect([stats, sheet.combatSense]).toEqual([NUMBERS, 6]);
  expect(sheet.skills.map(({ countsAs, style, level }) => [style ?? countsAs, level])).toEqual([
    [undefined, 3],
    ['heavyweapons', 2],
    ['judo', 4],
    ['dodge', 5],
    ['aikido', 1],
  ]);
});

test.each(['Tech 2', 'Ganger#1', '4-6 solos', 'Body Count'])('%s is a name', (name) => {
  for (const text of [`${name} (${LINE})`, `${name}\n${LINE}`]) {
    const { characters } = recognise(`${text}\n${text}`);
    expect(characters.map((one) => [one.name, one.stats])).toEqual([
      [name, NUMBERS],
      [name, NUMBERS],
    ]);
  }
});

test('what is not read is kept in the notes, and said', () => {
  const { sheet, remarks } = pimWith(
    'Skills: Rifle 2, Bluffing\nPowers: Charm 7\nNotes: Hates <boats>.',
  );
  expect(skillsOf(sheet)).toEqual(['Rifle REF 2']);
  expect(remarks.leftOut).toEqual(['Not read, and kept in the notes: Bluffing, Powers: Charm 7']);
  expect(sheet.notes).toContain('Notes: Hates <boats>.\nNot read: Bluffing, Powers: Charm 7');
});

test('words beside a weapon or armour are kept too', () => {
  const gear = 'Ox [taped] (P 0 J C 2d6 8 2 ST 50m) with a sling, Vest (SP 10, stolen), Cap (SP 2)';
  const { notes } = pimWith(`Skills: Handgun 1\nGear: ${gear}`).sheet;
  expect(notes).toBe('Ox: taped, with a sling\nVest: Vest (SP 10, stolen)');
});

test('a stat that is missing or out of range is asked for, and a ragged grid is not read', () => {
  const arrival = characterIn('Thug REF 8, BODY 77, COOL 6');
  expect([arrival.stats, sheetOf(arrival)]).toEqual([{ REF: 8, COOL: 6 }, undefined]);
  expect(recognise(`${NAMES.join(' ')}\n${VALUES.slice(1).join(' ')}`).type).toBe('refused');
});

test('Cyberpunk RED is refused by name, and the blocks beside it are read', () => {
  const red =
    'Goon\nINT 3 REF 6 DEX 5 TECH 2 COOL 4 WILL 4 LUCK - MOVE 4 BODY 6 EMP 3\nSkills: Handgun 12';
  expect(recognise(red).reason).toContain('Cyberpunk RED');
  const { characters, remarks } = recognise(`${red}\nPim (${LINE})`);
  expect(characters.map(({ name }) => name)).toEqual(['Pim']);
  expect(remarks.leftOut).toEqual([expect.stringMatching(/^Goon is a Cyberpunk RED/)]);
  expect(recognise('STR 10 DEX 12 CON 9 INT 8 WIS 7 CHA 6').reason).toContain('another game');
});

test('a typed Fuzion block has its stats and skills', () => {
  const text =
    'Ana\nINT 5 WILL 6 PRE 3 TECH 2 REF 7 DEX 8 CON 4 STR 3 BODY 5 MOVE 6\nSkills: Firearms 4';
  const sheet = sheetOf(characterIn(text));
  expect(Object.values(sheet.stats)).toEqual([5, 6, 3, 2, 7, 8, 4, 3, 5, 6]);
  expect(sheet.skills).toMatchObject([{ countsAs: 'firearms', stat: 'REF', level: 4 }]);
});

describe('a typed Fuzion block’s kit', () => {
  const voss = (lines) =>
    characterIn(
      `Voss\nInt 5, Will 6, Pre 5, Tech 3, Ref 7, Dex 6, Con 6, Str 6, Body 7, Move 5\n${lines}`,
    );
  const weapons = ({ sheet }) =>
    sheet.weapons.map((each) =>
      ['name', 'skill', 'dc', 'harm', 'accuracy', 'range', 'magazine']
        .map((key) => each[key])
        .join('|'),
    );
  const armour = ({ sheet }) =>
    sheet.armour.map(({ name, kd, covers }) => `${name} ${kd} ${covers}`);

  test('is ready to fight with, and loses nothing', () => {
    const read = voss(`Talents: Combat Reflexes 2, Light sleeper
Armor: Kevlar vest (KD 14, torso), helmet KD 10
Weapons: Heavy pistol (WA +1, 4DC, 8 shots, ROF 2); Machete 3d6
Gear: radio`);
    expect(weapons(read)).toEqual([
      'Heavy pistol|firearms|4|lethal|1|50|8',
      'Machete|melee|3|lethal|0|50|0',
    ]);
    expect(armour(read)).toEqual(['Kevlar vest 14 torso', 'helmet 10 head']);
    expect(sheetOf(read).combatReflexes).toBe(2);
    expect(read.sheet.gear.map(({ name }) => name)).toEqual(['Light sleeper', 'radio']);
    expect(read.sheet.notes).toContain('ROF 2');
    expect(read.remarks.needed).toEqual([]);
  });

  test.each([
    ['Rifle: DC 6, 400 m, 20 shots', 'Rifle|firearms|6|lethal|0|400|20'],
    ['Weapons: Pistol, DC 3, WA -1', 'Pistol|firearms|3|lethal|-1|50|0'],
    ['Weapons: Pistol WA +1 DC 3', 'Pistol|firearms|3|lethal|1|50|0'],
    ['Weapons: Pistol 4 DC 8 shots', 'Pistol|firearms|4|lethal|0|50|8'],
    ['Gear: Baton (DC 5 stun)', 'Baton|melee|5|stun|0|50|0'],
    ['Attacks: Punch 6DC', 'Punch|handtohand|6|stun|0|50|0'],
    ['Weapons: Pistol 2d6+3', 'Pistol|firearms|3|lethal|0|50|0'],
  ])('%s', (line, weapon) => expect(weapons(voss(line))).toEqual([weapon]));

  test.each([
    ['Armour: KD 14 torso, 10 arms', ['Armour 14 torso', 'Armour 10 arms']],
    ['Armour: Jacket, 8 KD', ['Jacket 8 torso,arms']],
    ['Armour: 12KD', ['Armour 12 head,torso,arms,legs']],
  ])('%s', (line, pieces) => expect(armour(voss(line))).toEqual(pieces));

  test.each(['Weapons: Pistol', 'Weapons: Zapper DC 4', 'Armour: Vest KD 5000'])(
    '%s needs the referee',
    (line) => expect(voss(line).remarks.needed).toHaveLength(1),
  );
});

test('too long a text, and too many blocks, are refused', () => {
  expect(recognise(`${LINE}\n${'x'.repeat(MAX_BLOCK_TEXT)}`).reason).toContain('300,000');
  expect(recognise(`${LINE}\n`.repeat(501)).reason).toContain('more than 500');
});

test('fuzz: any spoilt block gives a reason, or only what can be stored', () => {
  const texts = [fixture('cases/statblock.txt'), ...Object.values(SHAPES)];
  const words = texts.join('\n').match(/\w+|\W/g);
  const jumbled = fc
    .array(fc.constantFrom(...words), { size: 'medium' })
    .map((some) => `${LINE}\n${some.join('')}`);
  const fives = Object.fromEntries(STATS.map((name) => [name, 5]));
  const isSafe = fc.property(
    fc.oneof(...texts.map(withSlip), { arbitrary: jumbled, weight: 10 }),
    (text) => {
      const read = recognise(text);
      if (read.type === 'refused') return void expect(read.reason).toMatch(/^.{10,400}$/s);
      for (const arrival of read.characters) {
        expect(sheetOf(arrival, fives)).toBeDefined();
        expect(arrival.name.length).toBeLessThanOrEqual(80);
      }
    },
  );
  fc.assert(isSafe, seeded(300));
}, 0);

describe('kit as it is jotted down', () => {
  test.each(['2x Frag grenade (7d6)', 'Frag grenade x2 (7d6)', 'Frag grenade (x2) 7d6'])(
    '%s is two grenades',
    (line) => {
      const { weapons } = pimWith(`Weapons:\n${line}`).sheet;
      expect(weapons).toMatchObject([{ name: 'Frag grenade', kind: 'thrown', magazine: 2 }]);
    },
  );

  test('a calibre in a field of its own is set beside the damage', () => {
    const { weapons } = pimWith('Weapons: Ox (P, 0, J, C, 4d6+1, 12mm, 8, 1, VR)').sheet;
    expect(weapons).toMatchObject([{ damage: '4d6+1 (12mm)', magazine: 8, rateOfFire: 1 }]);
  });

  test('a gun’s model number on the line below the armour is no SP', () => {
    const { sheet, remarks } = pimWith('Armor: Vest SP 4\nWasp Miniauto 9\nHelmet 14');
    expect(armourOf(sheet).toSorted()).toEqual(['Helmet 14,0,0,0,0,0', 'Vest 0,4,0,0,0,0']);
    expect(sheet.gear).toMatchObject([{ name: 'Wasp Miniauto 9' }]);
    expect(remarks.needed.join()).toContain('Wasp Miniauto 9');
  });

  test('eurobucks among the gear are the money, unless that is stated', () => {
    const { sheet } = pimWith('Gear: medkit, 350eb');
    expect(sheet).toMatchObject({ money: 350, gear: [{ name: 'medkit' }] });
    expect(pimWith('Gear: medkit, $150').sheet.money).toBe(150);
    const stated = pimWith('Money: 20\nGear: medkit, 350eb').sheet;
    expect(stated).toMatchObject({ money: 20, gear: [{ name: 'medkit' }, { name: '350eb' }] });
  });
});

const RAZOR = 'Razor\nMental 4, Combat 7, Physical 6, Movement 5';
const namesOf = (rows = []) => rows.map(({ name }) => name);

describe('a line is read by its look, and not by the heading above it', () => {
  test.each(['\n', ', '])('in Fuzion, parted by %j', (between) => {
    const lines = [
      'Skills: Melee +6, Evade +4, Hand to Hand +5',
      'Katana DC 5',
      'Armored jacket KD 8',
    ];
    const { sheet } = characterIn(`${RAZOR}\n${lines.join(between)}`);
    expect(namesOf(sheet.skills)).toEqual(['Melee', 'Evade', 'Hand to Hand']);
    expect(sheet.weapons).toMatchObject([{ name: 'Katana', dc: 5, kind: 'melee' }]);
    expect(sheet.armour).toMatchObject([{ name: 'Armored jacket', kd: 8 }]);
  });

  test.each([
    'Skills: Stealth 2',
    'Skills\nStealth 2',
    'Cyberware: Cyberoptic',
    'Gear: rope',
    'Armor: Cap SP 2',
    'Weapons: Knife 1d6',
    '',
  ])('below %j', (above) => {
    const { sheet } = pimWith(
      `${above}\nVest SP 10\nUzi 2d6+1, 30 shots, ROF 20\nSMG 4, Dodge & Escape 3`,
    );
    expect(sheet.armour[0]).toMatchObject({ name: 'Vest', sp: { torso: 10 }, implanted: false });
    expect(sheet.weapons.at(-1)).toMatchObject({
      name: 'Uzi',
      damage: '2d6+1',
      magazine: 30,
      rateOfFire: 20,
    });
    expect(skillsOf(sheet)).toEqual(expect.arrayContaining(['Submachinegun REF 4', 'Dodge REF 3']));
    expect(skillsOf(sheet).join()).not.toContain('INT');
  });

  test('a weapon may follow skills with no comma', () => {
    const { sheet } = pimWith('Skills: Handgun 4 Melee 3 Katana 2d6\nPistol 9 mm 2d6');
    expect(skillsOf(sheet)).toEqual(['Handgun REF 4', 'Melee REF 3']);
    expect(namesOf(sheet.weapons)).toEqual(['Katana', 'Pistol 9 mm']);
  });

  test('cyberware, cash and a bare SP are no skills', () => {
    const { sheet } = pimWith('Skills: Melee 3\nKerenzikov +2\n350eb\nHead 14, Torso 18');
    expect([namesOf(sheet.skills), namesOf(sheet.cyberware)]).toEqual([
      ['Melee'],
      ['Kerenzikov +2'],
    ]);
    expect([sheet.money, `${Object.values(sheet.armour[0].sp)}`]).toEqual([350, '14,18,0,0,0,0']);
  });

  test('a skill may be named like a derived figure, and a sentence with dice is no weapon', () => {
    const { sheet } = characterIn(`${RAZOR}\nSkills\nResistance 3\nLore 2\nRolls 1d6 for morale`);
    expect([namesOf(sheet.skills), sheet.weapons]).toEqual([['Resistance', 'Lore'], []]);
  });

  test('what only resembles another kind stays under its heading', () => {
    const { sheet } = pimWith(`Skills: Karate 4 (1d6+2), Melee 3
Cyberware: Cyberoptic
Subdermal plating (SP 16)
Gear: rope
First aid kit 2
Slap patch heals 1d6`);
    expect([namesOf(sheet.skills), sheet.weapons]).toEqual([['Melee'], []]);
    expect(sheet.armour).toMatchObject([{ implanted: true }]);
    expect(namesOf(sheet.gear)).toEqual(['rope', 'First aid kit 2', 'Slap patch heals 1d6']);
  });
});

test.each([
  ['Big Sal - gang boss', 'Big Sal', 'gang boss'],
  ['Big Sal — Gang Boss, retired', 'Big Sal', 'Gang Boss, retired'],
  ['Big Sal (gang boss)', 'Big Sal', 'gang boss'],
  ['Ganger, lookout (x3)', 'Ganger x3', 'lookout'],
  ['Ganger (x3) - lookout', 'Ganger (x3)', 'lookout'],
  ['Razor Ganger (x3)', 'Razor Ganger (x3)', ''],
  ['Varga, Pim', 'Varga, Pim', ''],
  ['Guard - 2', 'Guard - 2', ''],
])('the title %j is %j, whose role is %j', (title, name, role) => {
  for (const between of ['\n', ': '])
    expect(characterIn(title + between + LINE)).toMatchObject({ name, sheet: { role } });
});

test.each([
  ['Handgun 4, Melee 3', '2d6+3, 12 shots, ROF 2, 50m', 'handgun'],
  ['SMG 4, Rifle 0', '2d6+3, 150m', 'submachinegun'],
  ['Handgun 4, Rifle 2', '2d6+3, 12 shots, ROF 2, 50m', { name: '' }],
  ['Handgun 4', '2d6+3', { name: '' }],
])('with %s, a weapon of %s has the skill %j', (skills, numbers, skill) => {
  const { sheet, remarks } = pimWith(`Skills: ${skills}\nWeapons: Streetmaster ${numbers}`);
  expect(sheet.weapons[0].skill).toEqual(skill);
  expect(remarks.assumed.join().includes('only gun skill')).toBe(typeof skill === 'string');
});

test.each([
  ['REF 7', 'Kerenzikov +2', true],
  ['REF 7/9', 'Kerenzikov +2', false],
  ['REF 7', 'Grafted muscle', false],
])('beside %s, whether %s is on: %s', (ref, item, active) => {
  const { sheet } = characterIn(`${LINE.replace('REF 7', ref)}\nCyberware: ${item}`);
  expect(sheet.cyberware).toMatchObject([{ active }]);
});

test.each(['', 'Derived: '])(
  'Fuzion’s derived figures after %j are named where they differ',
  (label) => {
    const { sheet, remarks } = characterIn(`${RAZOR}\n${label}Stun 30 Hits 30 SD 12 REC 11 RES 18`);
    expect(remarks.leftOut).toEqual([]);
    // Physical 6 + 6, and Mental 4 x 3.
    expect(remarks.assumed).toEqual([
      'REC is 12, from the stats, and not the block’s 11.',
      'RES is 12, from the stats, and not the block’s 18.',
    ]);
    expect(sheet.notes).toBe('As listed: REC 11, RES 18');
  },
);

describe('a name with no numbers', () => {
  const { items } = recognise(`Name,Type,Damage,Shots,ROF,Range,SP,Covers
Street Sweeper,SHT,5d6,8,2,50,,
Buzzsaw 9,SMG,2d6+1,30,20,150,,
Frag grenade,,7d6,,,,,
Twin,P,1d6,6,1,50,,
Twin,P,2d6,6,1,50,,
Courier 2,,,,,,14,torso`);
  const stocked = (lines, top = `Pim\n${LINE}`) =>
    recognise(`${top}\n${lines}`, items).characters[0];

  test.each([
    'Weapons: streetsweeper, BUZZSAW  9\nArmor: Courier 2',
    'Gear: Street Sweeper, Buzzsaw 9, Courier 2',
    'Skills: SMG 3\nStreet Sweeper\nBuzzsaw 9\nCourier 2',
  ])('takes the armoury’s item in %j', (lines) => {
    const arrival = stocked(lines);
    const sheet = sheetOf(arrival);
    expect(weaponsOf(sheet)).toEqual([
      'Street Sweeper|gun|Rifle|5d6|0|50|2|8',
      'Buzzsaw 9|gun|Submachinegun|2d6+1|0|150|20|30',
    ]);
    expect([armourOf(sheet), sheet.gear]).toEqual([['Courier 2 0,14,0,0,0,0'], []]);
    expect(arrival.remarks.assumed).toContain('Buzzsaw 9 takes its numbers from the armoury.');
  });

  test('is converted for Fuzion', () => {
    const sheet = sheetOf(stocked('Weapons: Street Sweeper\nArmor: Courier 2', RAZOR));
    expect(sheet).toMatchObject({ weapons: [{ dc: 5 }], armour: [{ kd: 14, covers: ['torso'] }] });
  });

  test('keeps its count', () => {
    const { sheet } = stocked('Weapons: Frag grenade x3, 2x Buzzsaw 9');
    expect(sheet.weapons).toMatchObject([{ magazine: 3 }, { magazine: 30 }]);
    expect(sheet.gear).toMatchObject([{ name: 'Buzzsaw 9', count: 2 }]);
  });

  test('stays gear where it is not exact, fits two items, or has numbers elsewhere', () => {
    const { sheet, remarks } = stocked(
      'Weapons: Buzzsaw, Twin, Street Sweeper 3d6\nGear: Street Sweeper',
    );
    expect(sheet.weapons).toMatchObject([{ name: 'Street Sweeper', damage: '3d6' }]);
    expect(namesOf(sheet.gear)).toEqual(['Buzzsaw', 'Twin', 'Street Sweeper']);
    expect(remarks.needed.join()).toContain('2 items called “Twin”');
  });
});

test('armour with no heading is known by its name, even where what it covers is not', () => {
  const { sheet } = pimWith('Light armorjack (SP14)\nKevlar weave SP 8');
  expect(armourOf(sheet)).toEqual(['Light armorjack 0,14,14,14,0,0', 'Kevlar weave 0,8,0,0,0,0']);
});

test('a weapon keeps its shots and ROF as a pair, and grenades their number', () => {
  const { sheet } = pimWith('Weapons: Heron rifle 5d6, 35/30, 400m, VR; 2 frag grenades (7d6)');
  expect([sheet.weapons, sheet.gear]).toMatchObject([
    [
      { name: 'Heron rifle', magazine: 35, rateOfFire: 30, range: 400 },
      { name: 'frag grenade', magazine: 2 },
    ],
    [],
  ]);
});
