// A test phone that also sends links, and answers them as their previews suggest.
import { readLink, urlOf } from '../../../src/exchange/links/link';
import {
  attackLink,
  boardLink,
  characterLink,
  reportLink,
  tableLink,
} from '../../../src/exchange/links/send';
import { previewJoin } from '../../../src/game/links/join';
import { previewReport } from '../../../src/game/links/reports';
import { tallyOf } from '../../../src/game/links/tally';
import { KINDS } from '../../../src/game/records';
import { newId } from '../../../src/store/random';
import { EVERY_TABLE, newPhone } from '../../support/phone';

/** 40 characters, which is what the limits on a link's length allow for. */
export const BASE = 'https://referee.example.org/firefight/a/';

const WRITERS = {
  attack: attackLink,
  board: boardLink,
  character: characterLink,
  report: reportLink,
  table: tableLink,
};

export async function linkedPhone() {
  const phone = Object.assign(await newPhone(), LINKS);
  // A preview's screen loads the rules that its link plays.
  await phone.store.loadRules(EVERY_TABLE.map(([damage, order]) => ({ damage, order })));
  return phone;
}

export function opened(url) {
  const reading = readLink(url);
  if (!reading.ok) throw new Error(reading.message);
  return reading.link;
}

const LINKS = {
  /** The text of a link, as it would be sent. An attack's `id` is its number in the log. */
  async share(kind, id) {
    const subject = kind === 'attack' ? await this.db.log.get(id) : id;
    const { payload, sending } = WRITERS[kind](this.snapshot, subject);
    if (sending) await this.tap(sending);
    return urlOf(BASE, payload);
  },

  /** Resolves to how the board stood. */
  async openBoard(url) {
    const { board } = opened(url);
    const { standing, likeliestId } = previewJoin(this.snapshot, board);
    if (standing !== 'older') await this.tap({ type: 'join', board, characterId: likeliestId });
    return standing;
  },

  async openReport(url, changes = {}) {
    const { report } = opened(url);
    const { standing, suggested } = previewReport(this.snapshot, report);
    const choices = { ...suggested, ...changes };
    if (standing === 'newer') await this.tap({ type: 'takeReport', report, choices });
    if (standing === 'older') await this.tap({ type: 'goAbove', seen: report.board });
    return standing;
  },

  takeCharacter(character, answer = {}) {
    const usual = { asCopy: false, takesTable: false };
    return this.tap({ type: 'takeCharacter', character, ...usual, ...answer });
  },

  tally(boardId) {
    return tallyOf(this.snapshot, this.snapshot.boards.get(boardId));
  },

  /** Becomes a new phone that holds the records of this earlier snapshot. */
  async goBackTo(snapshot) {
    await Promise.all(this.db.tables.map((table) => table.clear()));
    for (const kind of KINDS) await this.db.table(kind).bulkPut([...snapshot[kind].values()]);
    await this.db.phone.put({ ...snapshot.phone, id: newId(), seq: 1 }, 'this');
    await this.store.refresh();
  },
};
