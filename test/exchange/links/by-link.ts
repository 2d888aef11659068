// Two phones that pass links, through the same commands as the screens.

import { keysFrom } from '../../../src/exchange/keys';
import { readLink, takenAtOnce, urlOf } from '../../../src/exchange/links/link';
import { boardLink, reportLink } from '../../../src/exchange/links/send';

/** Of 40 characters. */
export const BASE = 'https://referee.example.org/firefight/a/';

export const spareKeys = () => keysFrom(crypto.getRandomValues(new Uint8Array(32)));
export const urlFor = ({ payload }) => urlOf(BASE, payload);
export const opened = (url) => readLink(url).link;

export async function shareBoard(referee, id) {
  await referee.tap({ type: 'share', id, keys: spareKeys() });
  return urlFor(boardLink(referee.snapshot, id));
}

export async function shareReport(player) {
  const id = player.snapshot.phone.fight;
  await player.tap({ type: 'share', id, keys: spareKeys() });
  return urlFor(reportLink(player.snapshot, id));
}

/** Takes a board or a report, with a tap on its preview where it has one. */
export async function take(phone, url) {
  const link = opened(url);
  const { board, report, key, signature } = link;
  const door = { board, referee: key, signature };
  const characterId = phone.snapshot.phone.character;
  const tapped = board
    ? { type: 'join', door, role: 'player', characterId }
    : { type: 'admit', report, key };
  await phone.tap(takenAtOnce(phone.snapshot, link) ?? { ...tapped, keys: spareKeys() });
  while (await phone.tap({ type: 'attend' }));
}

/** Resolves to the character's id. */
export async function joinByLink(referee, fightId, player, starter, damage) {
  const id = await player.createPlayer(starter, damage);
  await take(player, await shareBoard(referee, fightId));
  await take(referee, await shareReport(player));
  await take(player, await shareBoard(referee, fightId));
  return id;
}
