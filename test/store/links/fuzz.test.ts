// Whatever passes the reader can be taken in and undone, or is refused with a reason.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { reportDifferences } from '../../../src/encounter/report-differences';
import { readLink } from '../../../src/exchange/links/link';
import { dashboardOf } from '../../../src/rules/common/dashboard';
import { tampered } from '../../exchange/links/tampered';
import { SEEDED, seededDie } from '../../support/seeded';
import { fightOf, rollOut, seedTheApp } from './fights';
import { newPhone, opened, startersFor } from './phones';

const referee = await newPhone();
const player = await newPhone();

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
  board: ({ board }) => player.tap(player.join(board, undefined)),
  character: ({ character }) => player.tap(player.takeCharacter(character)),
  table: ({ table }) => player.tap(player.takeTable(table, undefined)),

  async report({ report }) {
    const view = await referee.look((reader) => referee.previewReport(reader, report));
    const choices = { ...view.suggested, takesPlace: true };
    reportDifferences(view.encounter, view.fight, view, report, choices);
    const entry = await referee.tap(referee.takeReport(report, choices));
    dashboardOf(await referee.sceneOf(report.id));
    return entry;
  },

  async attack({ attack }) {
    const { targets } = await referee.look((reader) => referee.previewAttack(reader, attack));
    const [{ id }] = targets;
    const rolled = rollOut(await referee.sceneOf(id), 'hit', attack.values, seededDie(1));
    return referee.tap(
      referee.takeAttack(attack, id, attack.values, rolled?.attempt.answers ?? []),
    );
  },
};

async function linksOf(table) {
  seedTheApp(1);
  await Promise.all([referee.wipe(), player.wipe()]);
  const id = await fightOf(referee, table, { players: 5, npcs: 8 });
  const own = await player.createPlayer((await startersFor(table[0])).sample, table[0]);
  const board = await referee.share('board', id);
  await player.openBoard(board);
  const act = async (action) =>
    player.tap(
      player.perform(
        rollOut(await player.sceneOf(own), action, { metres: 5 }, (sides) => sides - 1).attempt,
      ),
    );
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
    const entry = await TAKE[link.kind](link).catch((error) => {
      if (!(error instanceof phone.Refusal)) throw error;
    });
    if (entry) expect(await phone.undo()).toContain(entry.name);
  });
  await fc.assert(property, SEEDED);
});
