import { expect, test } from 'vitest';
import { oneCharacter } from '../../src/exchange/backup/contents';
import { readBackupText, writeBackup } from '../../src/exchange/backup/format';
import { readLink, urlOf } from '../../src/exchange/links/link';
import { characterLink } from '../../src/exchange/links/send';
import { compare } from '../../src/game/bundles';
import { portraitOf } from '../../src/game/snapshot';
import { backUp, backupText, restore, standing } from '../exchange/backup/support';
import { newPhone, startersFor } from '../support/phone';

const IMAGE = 'data:image/jpeg;base64,/9j/4AAQSkZJRg==';

async function withPortrait() {
  const phone = await newPhone();
  const id = await phone.createPlayer((await startersFor('fnff3')).sample);
  await phone.tap({ type: 'setPortrait', id, image: IMAGE });
  return { phone, id };
}
const images = (phone) => [...phone.snapshot.portraits.values()].map(({ image }) => image);

test('it is copied and deleted with its character, and each is undone', async () => {
  const { phone, id } = await withPortrait();
  await phone.tap({ type: 'copyCharacter', id, kind: 'template' });
  expect(images(phone)).toEqual([IMAGE, IMAGE]);
  await phone.tap({ type: 'deleteCharacter', id });
  expect(portraitOf(phone.snapshot, id)).toBeUndefined();
  await phone.undo();
  await phone.undo();
  expect(images(phone)).toEqual([IMAGE]);
  await phone.undo(id);
  expect(images(phone)).toEqual([]);
});

test('NPCs have the portrait of their template', async () => {
  const { phone, id } = await withPortrait();
  const copies = { encounterId: await phone.createEncounter(), count: 2, kind: 'npc' };
  const starter = phone.snapshot.characters.get(id);
  await phone.tap({ type: 'seatCopies', ...copies, hidden: false, starter });
  expect(images(phone)).toEqual([IMAGE, IMAGE, IMAGE]);
});

test('an edit’s undo step and a link hold none of it', async () => {
  const { phone, id } = await withPortrait();
  const { seq } = await phone.edit('characters', id, (old) => ({ ...old, name: 'Kit' }));
  const { link } = readLink(
    urlOf('https://example.org/', characterLink(phone.snapshot, id).payload),
  );
  const both = JSON.stringify([link, await phone.db.reversals.get(seq)]);
  expect(both).toContain('Kit');
  expect(both).not.toContain('/9j/');
});

test('a backup and a character’s file carry it, to a second copy too', async () => {
  const { phone, id } = await withPortrait();
  const other = await newPhone();
  await restore(other, await backUp(phone));
  expect(portraitOf(other.snapshot, id)).toBe(IMAGE);

  const contents = oneCharacter(phone.snapshot, phone.snapshot.characters.get(id), 'spare');
  const file = readBackupText(writeBackup(contents, 0).text);
  const { key } = compare(file, other.snapshot).find(({ kind }) => kind === 'characters');
  await restore(other, file, { [key]: 'both' });
  expect(images(other)).toEqual([IMAGE, IMAGE]);
});

test('a backup from before it was removed is the older', async () => {
  const { phone, id } = await withPortrait();
  const backup = await backUp(phone);
  await phone.tap({ type: 'setPortrait', id });
  expect(portraitOf(phone.snapshot, id)).toBeUndefined();
  expect(await standing(phone, backup)).toBe('older');
});

test.each([
  ['an address', 'https://example.org/face.jpg'],
  ['a drawing', 'data:image/svg+xml;base64,PHN2Zy8+'],
  ['a drawing called a JPEG', 'data:image/jpeg;base64,PHN2Zy8+'],
  ['one past the limit', `data:image/jpeg;base64,/9j/${'A'.repeat(100_000)}`],
])('%s is neither stored nor restored', async (_, image) => {
  const { phone, id } = await withPortrait();
  await expect(phone.tap({ type: 'setPortrait', id, image })).rejects.toThrow('“image”');

  const backup = readBackupText((await backupText(phone)).replace(IMAGE, image));
  expect(backup.damaged).toHaveLength(1);
  const other = await newPhone();
  await restore(other, backup);
  expect([other.snapshot.characters.size, images(other)]).toEqual([1, []]);
});
