import { expect, test } from 'vitest';
import { bonusesTo } from '../../../src/rules/common/effects';
import { withImplant } from '../../../src/rules/cyberpunk/cyberware/install';
import { cyberlimbAt } from '../../../src/rules/cyberpunk/cyberware/limbs';
import { CYBERWARE } from '../../../src/rules/cyberpunk/cyberware/starters';
import { joinByLink, shareBoard, shareReport, take } from '../../exchange/links/by-link';
import { newPhone, startersFor } from '../../support/phone';
import { tableOf } from './table';

test('a player’s cyberlimb and trigger reach the referee, whose turns count it down', async () => {
  const table = await tableOf(['Kit'], 'classic', 'plain');
  const [kit] = table.players;
  await kit.phone.edit('characters', kit.id, (own) => ({
    ...own,
    sheet: [CYBERWARE.rightArm, CYBERWARE.sandevistan].reduce(withImplant, own.sheet),
  }));
  // Her jacket is SP 14.
  await kit.phone.act(kit.id, 'hit', { at: 'rightArm' }, [26]);
  await kit.phone.act(kit.id, 'boost-sandevistan');
  await table.exchange();
  expect(cyberlimbAt(table.named('Kit'), 'rightArm').damage).toBe(12);

  const acting = [];
  for (const _turn of [1, 2, 3, 4, 5, 6]) {
    await table.newTurn();
    await table.exchange();
    const onBoth = [table.named('Kit'), kit.scene.actor];
    acting.push(onBoth.map((fighter) => bonusesTo(fighter, 'initiative').length).join());
  }
  expect(acting).toEqual(['1,1', '1,1', '1,1', '1,1', '1,1', '0,0']);
});

test('a Sandevistan that is triggered before the start acts for the first five turns', async () => {
  const [referee, phone] = [await newPhone(), await newPhone()];
  const id = await referee.createEncounter('classic', 'plain');
  const { sample } = await startersFor('classic');
  const sheet = withImplant(sample.sheet, CYBERWARE.sandevistan);
  const own = await joinByLink(referee, id, phone, { ...sample, sheet }, 'classic');
  await phone.act(own, 'boost-sandevistan');
  await take(referee, await shareReport(phone));
  await referee.tap({ type: 'start', id });

  const acting = [];
  for (const turn of [1, 2, 3, 4, 5, 6]) {
    await take(phone, await shareBoard(referee, id));
    acting.push(bonusesTo(phone.sceneOf(own).actor, 'initiative').length);
    await referee.tap({ type: 'newTurn', id, turn });
  }
  expect(acting).toEqual([1, 1, 1, 1, 1, 0]);
});
