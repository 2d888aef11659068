// Whatever passes the reader can be taken in and undone, or is refused with a reason.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLink } from '../../../src/exchange/links/link';
import { previewAttack } from '../../../src/game/links/attacks';
import { reportDifferences } from '../../../src/game/links/report-differences';
import { previewReport } from '../../../src/game/links/reports';
import { Refusal } from '../../../src/game/refusal';
import { dashboardOf } from '../../../src/rules/common/dashboard';
import { tampered } from '../../exchange/links/tampered';
import { startersFor } from '../../support/phone';
import { SEEDED, seededDie } from '../../support/seeded';
import { fightOf, rollOut, seedTheApp } from './fights';
import { linkedPhone, opened } from './linked';

let referee;
let player;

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

const TAKE = {
  board: ({ board }) => player.tap({ type: 'join', board }),
  character: ({ character }) => player.takeCharacter(character),
  table: ({ table }) => player.tap({ type: 'takeTable', table }),

  async report({ report }) {
    const view = previewReport(referee.snapshot, report);
    const choices = { ...view.suggested, takesPlace: true };
    reportDifferences(view.encounter, view.fight, view, report, choices);
    const entry = await referee.tap({ type: 'takeReport', report, choices });
    dashboardOf(referee.sceneOf(report.id));
    return entry;
  },

  async attack({ attack }) {
    const { targets } = previewAttack(referee.snapshot, attack);
    const [{ id }] = targets;
    const rolled = rollOut(referee.sceneOf(id), 'hit', attack.values, seededDie(1));
    const hit = rolled?.attempt ?? referee.plan(id, 'hit', attack.values);
    return referee.tap({ type: 'takeAttack', attack, hit });
  },
};

/** The numbers of links that have left, and remembered settings, are past Undo. */
const undoable = (records) =>
  records.filter((record) => !('stamp' in record || 'actions' in record));

async function linksOf(table) {
  seedTheApp(1);
  [referee, player] = [await linkedPhone(), await linkedPhone()];
  const id = await fightOf(referee, table, { players: 5, npcs: 8 });
  const own = await player.createPlayer((await startersFor(table[0])).sample, table[0]);
  const board = await referee.share('board', id);
  await player.openBoard(board);
  const act = (action) =>
    player.tap(rollOut(player.sceneOf(own), action, { metres: 5 }, (sides) => sides - 1).attempt);
  await act('initiative');
  const { seq } = await act('attack');
  const subjects = { report: id, attack: seq, character: own, table: opened(board).board.table.id };
  const urls = [board];
  for (const [kind, subject] of Object.entries(subjects))
    urls.push(await player.share(kind, subject));
  return urls.map((url) => ({ holds: opened(url) }));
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
    const before = phone.contents();
    const entry = await TAKE[link.kind](link).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (entry) await phone.undo();
    expect(undoable(phone.contents())).toEqual(undoable(before));
  });
  await fc.assert(property, SEEDED);
});
