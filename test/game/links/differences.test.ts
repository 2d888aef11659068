import { expect, test } from 'vitest';
import { conditionFacts, differences } from '../../../src/game/links/differences';
import { WEAPONS } from '../../../src/rules/cyberpunk/sheet/gear';
import { sceneOf, solo } from '../../support/play';

test('a preview shows the rounds of each of two weapons with one name', () => {
  const weapons = ['left', 'right'].map((id) => ({ ...WEAPONS.heavyPistol, id }));
  const factsWith = (roundsFired) =>
    conditionFacts(sceneOf([solo('Ann', { sheet: { weapons }, condition: { roundsFired } })]));
  expect(differences(factsWith({}), factsWith({ left: 3, right: 1 }))).toMatchObject([
    { label: 'Weapon: Heavy pistol', to: expect.stringContaining('5 of 8') },
    { label: 'Weapon: Heavy pistol (2)', to: expect.stringContaining('7 of 8') },
  ]);
});
