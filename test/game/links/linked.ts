// A test phone that also sends characters and tables as links, and takes them.
import { characterLink, tableLink } from '../../../src/exchange/links/send';
import { opened, urlFor } from '../../exchange/links/by-link';
import { EVERY_TABLE, newPhone } from '../../support/phone';

export async function linkedPhone() {
  const phone = Object.assign(await newPhone(), LINKS);
  // A preview's screen loads the rules that its link plays.
  await phone.store.loadRules(EVERY_TABLE.map(([damage, order]) => ({ damage, order })));
  return phone;
}

const LINKS = {
  /** As another phone reads it. */
  sendCharacter(id) {
    return opened(urlFor(characterLink(this.snapshot, id))).character;
  },

  sendTable(id) {
    return opened(urlFor(tableLink(this.snapshot, id))).table;
  },

  takeCharacter(character, answer = {}) {
    const usual = { asCopy: false, takesTable: false };
    return this.tap({ type: 'takeCharacter', character, ...usual, ...answer });
  },
};
