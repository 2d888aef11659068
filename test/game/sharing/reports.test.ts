import { describe, expect, it } from 'vitest';
import { characterLink } from '../../../src/exchange/links/send';
import { previewReport, reportDifferences } from '../../../src/game/sharing/take-report';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { starters as fuzion } from '../../../src/rules/fuzion/sheet/starters';
import {
  opened,
  shareBoard,
  shareReport,
  spareKeys,
  take,
  urlFor,
} from '../../exchange/links/by-link';
import { newPhone } from '../../support/phone';
import { tableOf } from './table';

const boxesOf = ({ wounds }) => wounds.fnff3?.boxes ?? 0;

describe('a first report', () => {
  async function beforeReporting(starter, damage) {
    const [referee, player] = [await newPhone(), await newPhone()];
    const id = await referee.openSample(damage);
    const own = await player.createPlayer(starter, damage);
    await take(player, await shareBoard(referee, id));
    return { referee, player, id, own, seated: () => referee.refereed(id).fight.fighters };
  }

  it('gives a stand-in’s seat and initiative to the player, and keeps the stand-in', async () => {
    const { referee, player, own, seated } = await beforeReporting(starters.sample);
    const [standIn] = seated();
    await player.act(own, 'mark', { box: 2 });
    const { report, key } = opened(await shareReport(player));
    await referee.tap({ type: 'admit', report, key, standInId: standIn.id, keys: spareKeys() });

    expect(seated()).toHaveLength(13);
    expect(seated()[0]).toMatchObject({ id: own, kind: 'guest', place: standIn.place });
    expect(boxesOf(seated()[0].condition)).toBe(2);
    const kept = referee.snapshot.characters.get(standIn.id);
    expect(kept).toMatchObject({ kind: 'player', sheet: standIn.sheet });
  });

  it('seats a newcomer without their notes or money, as one undo', async () => {
    const sheet = { ...starters.sample.sheet, notes: 'Sells out the team', money: 900 };
    const { referee, player, own, seated } = await beforeReporting({ name: 'Kit', sheet });
    const url = await shareReport(player);
    for (const secret of ['notes', 'gear', 'money', 'payments', 'improvementPoints']) {
      expect(opened(url).report.sheet).not.toHaveProperty(secret);
    }
    await take(referee, url);
    expect(seated().at(-1).id).toBe(own);
    await referee.undo();
    expect(seated()).toHaveLength(13);
  });

  it('leaves out a channeller’s traits', async () => {
    const { sheet } = fuzion.sample;
    const channelling = { ...sheet.channelling, on: true, traits: { bonded: 'To the traitor' } };
    const starter = { name: 'Kit', sheet: { ...sheet, channelling } };
    const { player } = await beforeReporting(starter, 'quickDamage');
    const { report } = opened(await shareReport(player));
    expect(report.sheet.channelling).toEqual({ ...channelling, traits: undefined });
  });

  it('takes one of the referee’s own characters only on a tap', async () => {
    const [referee, player] = [await newPhone(), await newPhone()];
    const id = await referee.openSample();
    const [{ id: own, sheet }] = referee.refereed(id).fight.fighters;
    const { character } = opened(urlFor(characterLink(referee.snapshot, own)));
    await player.tap({ type: 'takeCharacter', character, asCopy: false, takesTable: false });
    await player.edit('characters', own, (one) => ({ ...one, sheet: { ...sheet, role: 'Fixer' } }));
    await take(player, await shareBoard(referee, id));

    const url = await shareReport(player);
    expect(previewReport(referee.snapshot, opened(url)).doubt).toContain('own characters');
    await take(referee, url);
    expect(referee.snapshot.characters.get(own)).toMatchObject({
      kind: 'guest',
      sheet: { role: 'Fixer', gear: sheet.gear },
    });
    await referee.undo();
    expect(referee.snapshot.characters.get(own)).toMatchObject({ kind: 'player', sheet });
  });
});

it('replaces the tally, and only once', async () => {
  const table = await tableOf(['Kit']);
  const [kit] = table.players;
  await kit.roll('mark', { box: 3 });
  const url = await shareReport(kit.phone);
  expect(reportDifferences(table.fight, kit.seated, opened(url).report)).toMatchObject([
    { label: 'State', to: '−3 to rolls' },
    { label: 'Damage', from: '0 of 10', to: '3 of 10' },
  ]);
  await take(table.referee, url);
  await expect(take(table.referee, url)).rejects.toThrow('already been taken in');
  expect(boxesOf(kit.seated.condition)).toBe(3);
});

it('does not seat a player who has left because an earlier report comes late', async () => {
  const table = await tableOf(['Kit']);
  const [kit] = table.players;
  const late = await shareReport(kit.phone);
  await kit.phone.tap({ type: 'leave', id: kit.phone.snapshot.phone.fight });
  await kit.report();
  await expect(take(table.referee, late)).rejects.toThrow('is old');
  expect(kit.seated).toBeUndefined();
});

it.each([
  ['theirs', 4],
  ['mine', 0],
])('makes a restored player choose before reporting: %s', async (keep, boxes) => {
  const table = await tableOf(['Kit']);
  const [kit] = table.players;
  const backup = kit.phone.backup();
  await kit.roll('mark', { box: 4 });
  await kit.report();
  kit.phone = await newPhone();
  await kit.phone.restore(backup);
  await kit.hear();

  await expect(kit.report()).rejects.toThrow('Another phone has spoken');
  await kit.phone.tap({ type: 'takeOverSeat', id: kit.phone.snapshot.phone.fight, keep });
  await kit.report();
  expect([kit.condition, kit.seated.condition].map(boxesOf)).toEqual([boxes, boxes]);
});

it('sends a report that is opened on another phone to the referee’s', async () => {
  const [kit, bo] = (await tableOf(['Kit', 'Bo'])).players;
  await expect(take(bo.phone, await shareReport(kit.phone))).rejects.toThrow(
    'the phone that runs the fight',
  );
});
