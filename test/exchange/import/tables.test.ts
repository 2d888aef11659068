import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { recognise } from '../../../src/exchange/import/recognise';
import { armouryCsv } from '../../../src/exchange/import/tables/armoury-csv';
import { rematched } from '../../../src/exchange/import/tables/columns';
import { readTables } from '../../../src/exchange/import/tables/read';
import { checkRecord } from '../../../src/game/check';
import { STATS } from '../../../src/rules/cyberpunk/sheet/sheet';
import { seeded } from '../../support/seeded';
import { withOddValues, withSlip } from '../backup/mangle';
import { armourOf, fixture, skillsOf, weaponsOf } from './support';

const ROWS = [
  ['name', 'type', 'wa', 'dmg', 'shots', 'rof', 'range'],
  ['Finch 6', 'P', '1', '1D6+2', '12', '2', '50'],
  ['Heron 40', 'SMG', '0', '2D6+1', '30', '20', '150'],
];
const GUNS = [
  'Finch 6|gun|Handgun|1D6+2|1|50|2|12',
  'Heron 40|gun|Submachinegun|2D6+1|0|150|20|30',
];
const joined = (separator, rows = ROWS) => rows.map((row) => row.join(separator)).join('\n');
const CSV = joined(',');
const LIST = ROWS.slice(1).map((row) =>
  Object.fromEntries(row.map((cell, at) => [ROWS[0][at], cell])),
);
const MARKDOWN = `# Guns

| Weapon | Type | WA | Damage | Shots | ROF | Range (m) |
|:--|---|--:|---|---|---|---|
| **Finch 6** | P | +1 | \`1D6+2\` | 12 | 2 | 50m |
| Heron 40 | SMG | 0 | 2D6+1 | 30 | 20 | 150 |`;
const ARMOUR = `Armor;SP;Covers;EV
Courier jacket;14;Torso, arms;0
Riot suit;SP 20;all but the head;-2
Old helmet;12;;
Lucky charm;3;;`;
const NPCS = `Handle,Role,INT,REF,TECH,COOL,ATT,LUCK,MA,BT,EMP,Handgun,Skills,Weapon,Damage,Armor,SP,Covers,Gear
Moth,Solo,5,9,4,7,5,3,6,8,4,6,"Melee 4, Combat Sense 3",Heavy pistol,3d6,Coat,14,torso,Knife (1D6)
Wick,Cop,6,,4,7,5,3,6,8,4,,,,,,,,`;

const kitOf = ({ items }) => {
  const ofType = (wanted) => items.filter(({ type }) => type === wanted).map(({ item }) => item);
  return [...weaponsOf({ weapons: ofType('weapon') }), ...armourOf({ armour: ofType('armour') })];
};
const kitIn = (text) => kitOf(recognise(text));

describe('weapons', () => {
  test.each([
    ...[',', ';', '\t', '|', ' , ', ' | '].map((separator) => joined(separator)),
    `\uFEFF${CSV.replaceAll('\n', '\r\n')}\r\n`,
    CSV.replaceAll('\n', '\r'),
    CSV.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '),
    `sep=;\nOur guns;;\n\n${joined(';').replaceAll('\n', ';;\n;;;\n')}`,
    `\`\`\`csv\n${CSV}\n\`\`\``,
    joined(
      '\t',
      ROWS.map((row) => ['', ...row.toReversed()]),
    ),
    joined(',', [ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    CSV.replace('name,type,wa,dmg', ' NAME ,Type,W.A.,Damage'),
    joined(',', [
      ROWS[0],
      ['', '', '', '', '(rounds)', '', '(m)'],
      ...ROWS.slice(1),
      ['Total', '', 1],
    ]),
    MARKDOWN,
    JSON.stringify(LIST),
    JSON.stringify({ weapons: LIST }),
    JSON.stringify(ROWS),
  ])('form %# gives the same two', (text) => {
    expect(kitIn(text)).toEqual(GUNS);
    expect(recognise(text).remarks.needed).toEqual([]);
  });

  test('Ammo is the shots, or else a load or a calibre', () => {
    const [counted] = recognise('Name,Damage,Ammo\nPistol,2d6,12').items;
    expect(counted.item.magazine).toBe(12);
    const text = 'Name,Damage,Ammo,Shots,Rel,Cost\nPistol,2d6,9mm,8,UR,50\nRifle,4d10,AP(20mm),5,,';
    expect(recognise(text).items).toMatchObject([
      { about: 'Cost: 50. Ammunition: 9mm.', item: { magazine: 8, reliability: 'unreliable' } },
      { item: { load: 'ap' } },
    ]);
  });

  test('a stray quotation mark spoils no other row', () => {
    const { items } = recognise(
      CSV.replace('Finch 6', '"Big" Finch').replace('Heron 40', '"H, 4"'),
    );
    expect(items.map(({ item }) => item.name)).toEqual(['"Big" Finch', 'H, 4']);
  });

  test('all that is not read is said', () => {
    const read = recognise(
      'Name,Damage,Colour,WA\nPistols\nA pistol,2d6,red,1,5\nA knife,1d6,red,x',
    );
    expect(kitOf(read)).toEqual(['A knife|melee|Melee|1d6|0||1|0']);
    expect(read.remarks.leftOut).toEqual([
      'Columns that are not read: Colour.',
      'Row 2, “Pistols”, is taken for a title, a note or a total.',
    ]);
    expect(read.remarks.needed).toEqual([
      expect.stringMatching(/^Row 3, “A pistol”, has more cells/),
      expect.stringMatching(/^A knife: accuracy “x” is not/),
    ]);
  });

  test.each([
    joined('\t', ROWS.slice(1)),
    CSV.replace(/.*/, 'Nom,Genre,Pr,Dégâts,Coups,Cad,Portée'),
  ])('unknown columns %# are read only once they are matched', (text) => {
    const { items, tables, remarks } = recognise(text);
    expect(items).toEqual([]);
    expect(remarks.needed).toEqual([expect.stringMatching(/^No column is read/)]);
    const fields = ['name', 'type', 'accuracy', 'damage', 'magazine', 'rateOfFire', 'range'];
    expect(kitOf(readTables([{ ...tables[0], match: fields }]))).toEqual(GUNS);
  });

  test('a field moves to the column that is given it, and notes can be many', () => {
    expect(rematched(['damage', null, 'notes'], 1, 'damage')).toEqual([null, 'damage', 'notes']);
    expect(rematched(['damage', null, 'notes'], 1, 'notes')).toEqual(['damage', 'notes', 'notes']);
  });
});

test('armour covers what the table says, or the preview says what was taken', () => {
  const read = recognise(ARMOUR);
  expect(kitOf(read)).toEqual([
    'Courier jacket 0,14,14,14,0,0',
    'Riot suit 0,20,20,20,20,20',
    'Old helmet 12,0,0,0,0,0',
    'Lucky charm 0,3,0,0,0,0',
  ]);
  expect(read.items[1].item.ev).toBe(2);
  expect(read.remarks.assumed).toContain(
    'Lucky charm covers: torso, since the table does not say where.',
  );
  expect(kitIn('Name,Head,Torso,Arms,R. Leg\nRig,-,18,10,4')).toEqual(['Rig 0,18,10,10,4,0']);
});

test('stats in a note do not make a table a stat block', () => {
  const text = 'Name,SP,Covers,Notes\nFrame,10,torso,"REF 6, MA 2, BODY 12, INT 4, TECH 5, COOL 3"';
  expect(kitIn(text)).toEqual(['Frame 0,10,0,0,0,0']);
});

test('one text may hold several tables', () => {
  const text = `${MARKDOWN}\n\nName|SP|Covers\n-|-|-\nA \\| B|10|head`;
  expect(kitIn(text)).toEqual([...GUNS, 'A | B 10,0,0,0,0,0']);
});

test('NPCs have their stats, skills and kit, and a blank stat is asked for', () => {
  const [moth, wick] = recognise(NPCS).characters;
  expect([moth.name, moth.sheet.role, moth.sheet.combatSense]).toEqual(['Moth', 'Solo', 3]);
  expect(STATS.map((stat) => moth.stats[stat])).toEqual([5, 9, 4, 7, 5, 3, 6, 8, 4]);
  expect(skillsOf(moth.sheet)).toEqual(['Melee REF 4', 'Handgun REF 6']);
  expect(weaponsOf(moth.sheet)).toEqual([
    'Heavy pistol|gun|Handgun|3d6|0||1|0',
    'Knife|melee|Melee|1D6|0||1|0',
  ]);
  expect(armourOf(moth.sheet)).toEqual(['Coat 0,14,0,0,0,0']);
  expect(sheetOf(wick)).toBeUndefined();
  expect(sheetOf(wick, { REF: 6 })).toBeDefined();
});

test('an NPC’s armour may be a bare number', () => {
  const [{ sheet }] = recognise('Name,INT,REF,BODY,Armor\nMoth,5,6,7,12').characters;
  expect(armourOf(sheet)).toEqual(['Armour 0,12,0,0,0,0']);
});

test.each([
  ['Name,INT,REF,DEX,COOL,WILL\nRed,5,6,6,5,5', /Cyberpunk RED/],
  ['Name,Damage', /no rows/],
  [`Name,Damage\n${'A,1d6\n'.repeat(20_001)}`, /more than 20,000/],
  [JSON.stringify(Array(20_001).fill(LIST[0])), /more than 20,000/],
  [`Name,INT,REF,BODY\n${'A,5,5,5\n'.repeat(501)}`, /more than 500/],
  [`Name,Damage${',x'.repeat(200)}\nA,1d6`, /more than 200 columns/],
  [`Name,Damage\nA,${'x'.repeat(8_000_000)}`, /more than 8 MB/],
])('table %# is refused in words', (text, reason) => {
  expect(recognise(text)).toEqual({ type: 'refused', reason: expect.stringMatching(reason) });
});

test.each([
  'Moth\nINT 7, REF 8, TECH 4\nCOOL 5, ATTR 5, LUCK 5\nMA 5, BODY 7, EMP 4',
  'INT\t7\tREF\t8\nCOOL\t5\tBODY\t7\nMA\t5\tEMP\t4\nLUCK\t2\tTECH\t3',
  `Moth, INT 7 REF 8 BODY 6\n${CSV}`,
  'Well, I said, no\nThen, she said, yes',
])('text %# is no table', (text) => {
  expect(recognise(text).tables).toBeUndefined();
});

describe('the armoury as CSV', () => {
  const items = [fixture('foundry-pack.db'), CSV, ARMOUR].flatMap((text) => recognise(text).items);
  const named = (name, about = '') => ({
    ...items[0],
    about,
    item: { ...recognise(CSV).items[0].item, name },
    type: 'weapon',
  });

  test('reads back in as the same items', () => {
    expect(items.length).toBeGreaterThan(8);
    expect(recognise(armouryCsv(items)).items).toEqual(items);
  });

  test.each(['=1+1', '+1 pistol', '-x', '@home', "'=quoted"])('%s stays text', (name) => {
    const csv = armouryCsv([named(name, '=A1\nmore')]);
    expect(csv).toContain(`\r\n"'${name}",Gun,`);
    expect(csv).toContain(`"'=A1\nmore"`);
    expect(recognise(csv).items).toEqual([named(name, '=A1\nmore')]);
  });

  test('fuzz: whatever signs a name and a note hold', () => {
    const signs = fc.string({ unit: fc.constantFrom(...`ab=+-@'",;| é`), minLength: 1 });
    const text = signs
      .map((each) => each.trim().replace(/ +/g, ' '))
      .filter((each) => /[^-]/.test(each));
    const isKept = fc.property(text, text, (name, about) => {
      const armoury = [named(name, about), named(about)];
      expect(recognise(armouryCsv(armoury)).items).toEqual(armoury);
    });
    fc.assert(isKept, seeded(100));
  }, 0);
});

test('fuzz: any spoilt table gives a reason, or only what can be stored', () => {
  const texts = [CSV, joined('\t'), MARKDOWN, ARMOUR, NPCS];
  const spoilt = fc.oneof(...texts.map(withSlip), withOddValues(LIST), withOddValues(ROWS));
  const fives = Object.fromEntries(STATS.map((stat) => [stat, 5]));
  const isSafe = fc.property(spoilt, (text) => {
    const read = recognise(text);
    if (read.type === 'refused') return void expect(read.reason).toMatch(/^.{10,400}$/s);
    for (const arrival of read.characters) expect(sheetOf(arrival, fives)).toBeDefined();
    for (const item of read.items)
      expect(checkRecord('armoury', { ...item, id: 'a' }).ok).toBe(true);
  });
  fc.assert(isSafe, seeded(200));
}, 0);
