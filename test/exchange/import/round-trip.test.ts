// Any character copies out as a block that reads in again to the same numbers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { writeBlock } from '../../../src/exchange/import/blocks/write';
import { recognise } from '../../../src/exchange/import/recognise';
import { skillIdOf } from '../../../src/rules/common/matching';
import { rowFor } from '../../../src/rules/common/skills';
import { withImplant } from '../../../src/rules/cyberpunk/cyberware/install';
import { CYBERWARE } from '../../../src/rules/cyberpunk/cyberware/starters';
import { ARMOUR, WEAPONS } from '../../../src/rules/cyberpunk/sheet/gear';
import { LOADS } from '../../../src/rules/cyberpunk/sheet/loads';
import * as terms from '../../../src/rules/cyberpunk/sheet/sheet';
import { COMMON_SKILLS, SKILL_BOOK } from '../../../src/rules/cyberpunk/sheet/skill-list';
import { starters as cyberpunk } from '../../../src/rules/cyberpunk/sheet/starters';
import { BLANK } from '../../../src/rules/fuzion/sheet/blank';
import * as fuzionTerms from '../../../src/rules/fuzion/sheet/sheet';
import { starters as fuzion } from '../../../src/rules/fuzion/sheet/starters';
import { seeded } from '../../support/seeded';
import { CHARACTER_FILES, characterIn, fixture } from './support';

const WORDS = ['id', 'name', 'notes', 'note', 'role', 'pinned', 'payments'];

/** Without words and ids, with what each id leads to, and with lists in a fixed order. */
function numbersOf(sheet) {
  const unplayed = sheet.edition === 'instant' ? 'stats' : 'instantStats';
  const levelOf = (skill) => {
    const row = rowFor(sheet.skills, skill.id ? { row: skill.id } : skill);
    return row?.level ?? 0;
  };
  const plain = (value) => {
    if (Array.isArray(value)) return value.map((each) => JSON.stringify(plain(each))).toSorted();
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value)
      .filter(
        ([key, own]) =>
          ![...WORDS, unplayed].includes(key) &&
          own !== undefined &&
          own !== false &&
          own?.length !== 0,
      )
      .map(([key, own]) => [key, key === 'skill' ? levelOf(own) : plain(own)]);
    const isBuiltIn = sheet.cyberware?.some((item) => item !== value && item.id === value.id);
    return Object.fromEntries([
      ...entries.toSorted(),
      ['isBuiltIn', isBuiltIn === true && ('sp' in value || 'pf' in value)],
    ]);
  };
  return { ...plain(sheet), layers: sheet.armour.map(plain) };
}

function expectBack(character) {
  const text = writeBlock(character);
  const { characters } = recognise(text);
  expect(characters, text).toHaveLength(1);
  expect(numbersOf(sheetOf(characters[0]))).toEqual(numbersOf(character.sheet));
  return characters[0];
}

const imported = CHARACTER_FILES.map((file) => characterIn(fixture(file)));
test.each([
  ...[cyberpunk, fuzion].flatMap(({ sample, templates }) => [sample, ...templates]),
  ...imported.map((arrival) => ({ name: arrival.name, sheet: sheetOf(arrival) })),
])('$name comes back', (character) => {
  const { name, sheet } = expectBack(character);
  expect([name, sheet.role]).toEqual([character.name, character.sheet.role]);
});

const whole = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const some = (arbitrary, prefix) =>
  fc
    .array(arbitrary, { maxLength: 4 })
    .map((rows) => rows.map((row, index) => ({ ...row, id: `${prefix}${index}` })));
const each = (keys, arbitrary) =>
  fc.record(Object.fromEntries(keys.map((key) => [key, arbitrary])));
const MISLEADING = [
  'Helmet (SP 20)',
  'INT 3 REF 4 TECH 5',
  'Skills: x; [y]',
  'Kerenzikov +2',
  '## Mono knife x3',
  'Ёж',
  'a": 1',
];
const name = fc.oneof(fc.constantFrom(...MISLEADING), fc.string({ maxLength: 20 }));
const skillNames = fc.uniqueArray(
  fc.constantFrom(
    ...COMMON_SKILLS.map((skill) => skill.name),
    'Karate',
    'Tech',
    'Gear',
    'AK-47 drill',
    'Combat Sense',
  ),
  { maxLength: 20 },
);
const bonuses = (stats) =>
  fc.array(
    fc.record({ to: fc.constantFrom(...stats, 'initiative', 'rolls'), amount: whole(-30, 30) }),
    { maxLength: 3 },
  );
const shared = (stats) => ({
  role: name,
  boosts: some(
    fc.record({
      name,
      bonuses: bonuses(stats),
      active: fc.boolean(),
      timer: maybe(fc.record({ turns: fc.constantFrom('3', '1d6+2'), perDay: maybe(whole(1, 9)) })),
    }),
    'b',
  ),
  gear: some(fc.record({ name, count: whole(0, 99_999) }), 'g'),
  money: whole(-1e9, 1e9),
});

const cyberpunkSheet = fc
  .record({
    ...shared(terms.STATS),
    stats: each(terms.STATS, whole(1, 30)),
    combatSense: whole(0, 20),
    reputation: whole(0, 10),
    improvementPoints: whole(0, 999_999),
    skills: skillNames.chain((names) =>
      fc.tuple(
        ...names.map((own, index) =>
          fc.record({
            id: fc.constant(`s${index}`),
            name: fc.constant(own),
            countsAs: fc.constant(skillIdOf(SKILL_BOOK, own)),
            stat: fc.constantFrom('REF', 'INT'),
            level: whole(0, 20),
            multiplier: fc.constantFrom(undefined, undefined, 3),
            keys: fc.constantFrom(undefined, undefined, { kick: 2 }),
          }),
        ),
      ),
    ),
    weapons: some(
      fc.record({
        name,
        kind: fc.constantFrom('gun', 'melee', 'thrown'),
        skill: fc.constantFrom('rifle', 'handgun', 'melee', { name: '' }),
        damage: fc.constantFrom('', '2d6*3', '4d6', '4d6/3d6/2d6', '3D6 AP', 'Stun'),
        pf: fc.option(whole(0, 999)),
        load: maybe(fc.constantFrom(...Object.keys(LOADS))),
        spares: fc.array(fc.record({ load: fc.constantFrom('ap', 'slug'), count: whole(0, 99) }), {
          maxLength: 2,
        }),
        accuracy: whole(-30, 30),
        range: fc.option(whole(1, 100_000)),
        rateOfFire: whole(0, 9999),
        magazine: whole(0, 9999),
        reliability: maybe(fc.constantFrom(...terms.RELIABILITY_IDS)),
        fittings: fc.subarray([...terms.FITTING_IDS]),
        blasts: fc.subarray([...terms.BLAST_IDS]),
        grenade: fc.boolean(),
      }),
      'w',
    ),
    armour: some(
      fc.record({
        name,
        sp: each(terms.LOCATIONS, whole(0, 999)),
        ev: whole(0, 30),
        worn: fc.boolean(),
        hard: fc.boolean(),
        implanted: fc.constant(false),
      }),
      'a',
    ),
    implants: fc.subarray(Object.values(CYBERWARE)),
  })
  .map(({ implants, ...own }) => implants.reduce(withImplant, { ...cyberpunk.blank, ...own }));

const fuzionSheet = fc
  .record({
    ...shared(fuzionTerms.STATS),
    edition: fc.constantFrom('total', 'instant'),
    stats: each(fuzionTerms.STATS, whole(1, 30)),
    instantStats: each(fuzionTerms.INSTANT_STATS, whole(1, 30)),
    skills: fc.tuple(
      ...BLANK.skills.map((own) =>
        fc
          .record({
            level: whole(0, 20),
            stat: fc.constantFrom(own.stat, 'WILL'),
            repertoire: fc.constantFrom(null, 'Light\nWard'),
          })
          .map((more) => ({ ...own, ...more })),
      ),
    ),
    weapons: some(
      fc.record({
        name,
        kind: fc.constantFrom('firearm', 'ranged', 'melee'),
        skill: fc.constantFrom('firearms', 'melee'),
        dc: whole(0, 99),
        harm: fc.constantFrom('lethal', 'stun'),
        accuracy: whole(-30, 30),
        range: whole(1, 100_000),
        magazine: whole(0, 9999),
      }),
      'w',
    ),
    armour: some(
      fc.record({
        name,
        kd: whole(0, 999),
        stunOnly: fc.boolean(),
        covers: fc.subarray([...fuzionTerms.ZONES]),
        worn: fc.boolean(),
      }),
      'a',
    ),
    boughtUp: each(['sdc', 'hdc'], each(fuzionTerms.CATEGORIES, whole(0, 2))),
    combatReflexes: whole(0, 20),
    boughtInitiative: whole(0, 20),
    channelling: fc
      .record({
        on: fc.boolean(),
        augmentation: fc.array(whole(1, 6), { maxLength: 3 }),
        affinity: each(fuzionTerms.FLOWS, whole(0, 20)),
        taveren: fc.constantFrom(1, 1.5),
        memory: whole(-3, 3),
        traits: fc.constantFrom({}, { warder: 'Of Ana' }),
      })
      .map((own) => ({ ...BLANK.channelling, ...own })),
  })
  .map((own) => ({ ...BLANK, ...own }));

test.each([
  ['Cyberpunk', cyberpunkSheet],
  ['Fuzion', fuzionSheet],
])(
  'any %s character comes back',
  (_, sheet) => {
    fc.assert(
      fc.property(fc.record({ name, sheet }), (character) => void expectBack(character)),
      seeded(60),
    );
  },
  0,
);

test('a block that was copied out can be added to by hand', () => {
  const sheet = { ...cyberpunk.blank, weapons: [WEAPONS.smg], armour: [ARMOUR.vest] };
  const text = `${writeBlock({ name: 'Ola', sheet })}\nGear: Knife (1d6)`.replace(
    'SP 10',
    'SP 1000',
  );
  const again = characterIn(text).sheet;
  expect(again.weapons.map((weapon) => weapon.name)).toEqual(['Knife', 'SMG']);
  expect(again.notes).toMatch(/out of range: Light vest/);
});
