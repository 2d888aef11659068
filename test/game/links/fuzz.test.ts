// Whatever passes the reader can be taken in and undone, or is refused with a reason.

import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { readLink } from '../../../src/exchange/links/link';
import { attackLink, characterLink, tableLink } from '../../../src/exchange/links/send';
import { previewAttack } from '../../../src/game/links/attacks';
import { Refusal } from '../../../src/game/refusal';
import { previewReport, reportDifferences } from '../../../src/game/sharing/take-report';
import { dashboardOf } from '../../../src/rules/common/dashboard';
import { opened, shareBoard, shareReport, urlFor } from '../../exchange/links/by-link';
import { tampered } from '../../exchange/links/tampered';
import { EVERY_TABLE } from '../../support/phone';
import { SEEDED, seededDie } from '../../support/seeded';
import { roll, tableOf } from '../sharing/table';
import { rollOut } from './fights';

let referee;
let player;
let own = '';
let rev = 1000;

const AWKWARD = fc.constantFrom(
  0,
  1,
  -1,
  30,
  2 ** 31,
  '',
  'constructor',
  '__proto__',
  true,
  null,
  [],
  {},
);

/** A tampered record would fail its signature, so these are taken as if their sender had made it. */
const TAKE = {
  async board({ board }) {
    const { id } = player.snapshot.boards.get(player.snapshot.phone.fight);
    const entry = await player.tap({ type: 'takeBoard', board: { ...board, id, rev: ++rev } });
    dashboardOf(player.sceneOf(own));
    return entry;
  },

  async report({ report }) {
    const { key } = referee.snapshot.guests.get(own);
    const signed = { report: { ...report, rev: ++rev }, key };
    const { fight, held } = previewReport(referee.snapshot, signed);
    reportDifferences(fight, held, report);
    const entry = await referee.tap({ type: 'takeReport', ...signed });
    dashboardOf(referee.sceneOf(own));
    await shareBoard(referee, fight.id);
    return entry;
  },

  character: ({ character }) =>
    player.tap({ type: 'takeCharacter', character, asCopy: false, takesTable: false }),
  table: ({ table }) => player.tap({ type: 'takeTable', table }),

  async attack({ attack }) {
    const { targets } = previewAttack(referee.snapshot, attack);
    const [{ id }] = targets;
    const rolled = rollOut(referee.sceneOf(id), 'hit', attack.values, seededDie(1));
    const hit = rolled?.attempt ?? referee.plan(id, 'hit', attack.values);
    return referee.tap({ type: 'takeAttack', attack, hit });
  },
};

/** What other phones have said, and remembered settings, are past Undo. */
function undoable(phone) {
  const { tables, characters, conditions, encounters, attacks } = phone.records();
  const isOwn = ({ id }) => phone === player || !phone.snapshot.guests.has(id);
  const records = [tables, characters, conditions, encounters, attacks].flat().filter(isOwn);
  return records.map(({ history: _, ...record }) => record);
}

async function linksOf(rules) {
  const table = await tableOf(['Kit'], ...rules);
  const [kit] = table.players;
  [referee, player, own] = [table.referee, kit.phone, kit.id];
  await player.store.loadRules(EVERY_TABLE.map(([damage, order]) => ({ damage, order })));
  await table.rollInitiative();
  const ganger = table.named('Ganger 1').id;
  await kit.roll('attack', { target: ganger, metres: 5 });
  const report = opened(await shareReport(player)).report;
  const entry = await kit.roll('attack', { target: 'none', metres: 5 });
  await roll(referee, table.named('Ganger 2').id, 'attack', { target: own, metres: 5 });
  const board = await table.board();
  const { snapshot } = player;
  const others = [
    attackLink(snapshot, entry),
    characterLink(snapshot, own),
    tableLink(snapshot, board.table.id),
  ];
  const links = [
    { kind: 'board', board: { ...board, id: board.fightId } },
    { kind: 'report', report },
    ...others.map((link) => opened(urlFor(link))),
  ];
  return links.map((link) => ({ url: urlFor(others[0]), holds: JSON.parse(JSON.stringify(link)) }));
}

it.each([
  ['fnff3', 'segments'],
  ['classic', 'hex'],
  ['descriptive', 'pool'],
])('takes in or refuses any sound link under %s in %s', { timeout: 0 }, async (...table) => {
  const links = fc.constantFrom(...(await linksOf(table)));
  const property = fc.asyncProperty(tampered(links, AWKWARD), async (text) => {
    const { link } = readLink(text);
    if (!link) return;
    const phone = ['report', 'attack'].includes(link.kind) ? referee : player;
    const before = undoable(phone);
    const entry = await TAKE[link.kind](link).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (entry) await phone.undo();
    if (entry || link.kind !== 'board') expect(undoable(phone)).toEqual(before);
  });
  const logged = vi.spyOn(console, 'error');
  await fc.assert(property, SEEDED);
  // The store turns a fault into a refusal, and logs it.
  expect(logged).not.toHaveBeenCalled();
});
