import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, newPhone, test } from './support/phone';
import { openPart, tap } from './support/taps';

const path = (name: string) => `test/fixtures/import/${name}`;
const file = (name: string, text: string) => ({ name, mimeType: '', buffer: Buffer.from(text) });
const add = (page) => page.getByRole('button', { name: 'Add', exact: true }).click();

async function choose(page, files) {
  await page.goto('./#/import');
  await page.getByLabel('Import file').setInputFiles(files);
}

test('a character goes into Play on an empty phone, and asks when it comes again', async ({
  page,
}) => {
  await choose(page, path('datafort-character.json'));
  await expect(page.getByText('Pocket pistol, smart: 1D6+3')).toBeVisible();
  await expectAccessible(page);
  await add(page);
  await expect(page.getByLabel('Luck left', { exact: true })).toHaveText(/^4/);
  await openPart(page, 'Notes');
  await expect(page.getByLabel('Notes', { exact: true })).toHaveValue(/Owes everyone$/m);

  await choose(page, path('datafort-character.json'));
  await expect(page.getByRole('radio', { name: 'Keep both' })).toBeChecked();
  await page.getByRole('radio', { name: 'Replace' }).check();
  await expect(page.getByText('The file has all that is on this phone’s sheet')).toBeVisible();
  await add(page);
  await expect(page).toHaveURL(/#\/play/);
  await page.goto('./#/backup');
  await expect(page.getByText('1 character, 1 table')).toBeVisible();
});

test('blank stats are asked for', async ({ page }) => {
  const text = await readFile(path('datafort-npc.json'), 'utf8');
  await choose(page, file('blank.json', text.replace('"luck": 3', '"luck": ""')));
  await add(page);
  await expect(page.getByRole('alert')).toContainText('Enter the blank stats');
  await page.getByLabel('LUCK', { exact: true }).pressSequentially('35');
  await expect(page.getByText('LUCK takes')).toHaveText(/to 30\.$/);
  await page.getByLabel('LUCK', { exact: true }).fill('9');
  await add(page);
  await expect(page.getByLabel('Luck left', { exact: true })).toHaveText(/^9/);
});

test('a wrong file among several dropped ones does not stop the rest', async ({ page }) => {
  await page.goto('./#/import');
  await expectAccessible(page);
  const actor = await readFile(path('foundry-actor.json'), 'utf8');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'actor.json'));
    transfer.items.add(new File(['%PDF-1.7'], 'sheet.pdf'));
    transfer.items.add(new File([new Uint8Array(33e6)], 'film.mp4'));
    return transfer;
  }, actor);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('sheet.pdf: It seems to be a PDF.');
  await expect(page.getByRole('alert')).toContainText('film.mp4: It is larger than 32 MB');
  await add(page);
  await expect(page).toHaveURL(/#\/play/);
  await expect(page.getByRole('heading', { name: 'Kestrel Nine' })).toBeVisible();
});

test('a pasted link goes on to be received', async ({ page }) => {
  await page.goto('./#/import');
  await page.getByLabel('Or paste its text').fill('Here: https://example.org/#/l/1abc');
  await page.getByRole('button', { name: 'Read text' }).click();
  await expect(page).toHaveURL(/#\/receive\?text=Here/);
});

test('2,000 items fill the armoury, and one is found and added to a sheet', async ({ page }) => {
  const lines = Array.from({ length: 2000 }, (_, n) => {
    const data = { accuracy: 0, damage: '5d6', range: 400, shots: 9, attackSkill: 'Rifle' };
    return JSON.stringify({ name: `Rifle K-${n}`, type: 'weapon', data });
  });
  await choose(page, file('rifles.db', lines.join('\n')));
  await expect(page.getByText('2000 weapons and 0 pieces of armour')).toBeVisible();
  await add(page);
  await expect(page.getByText('2000 found')).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);

  await page.goto('./#/play');
  await page.getByRole('button', { name: 'New character' }).click();
  await page.getByRole('tab', { name: 'Arms' }).click();
  await page.getByRole('button', { name: 'Weapons from the armoury' }).click();
  await page.getByLabel('Search the armoury').fill('k1984');
  await page.getByRole('button', { name: 'Add Rifle K-1984' }).click();
  await expect(page.getByRole('button', { name: /Rifle K-1984 PF 4/ })).toBeVisible();
});

test('Replace says what it discards, and of two saved copies the newer is offered', async ({
  page,
}) => {
  async function saved(name: string) {
    await page.goto('./#/backup');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: /^Download/ }).click();
    return file(name, await readFile(await (await download).path(), 'utf8'));
  }
  await choose(page, path('datafort-character.json'));
  await add(page);
  await expect(page).toHaveURL(/#\/play/);
  const older = await saved('older.json');
  await openPart(page, 'Notes');
  await page.getByLabel('Notes', { exact: true }).fill('Found the key.');
  await page.getByLabel('Notes', { exact: true }).blur();
  const newer = await saved('newer.json');

  await choose(page, path('datafort-character.json'));
  await page.getByRole('radio', { name: 'Replace' }).check();
  await expect(page.getByText('Notes: Found the key.')).toBeVisible();

  const other = await newPhone(page.context().browser());
  await choose(other, [newer, older]);
  await expect(other.getByRole('radio', { name: 'newer.json' })).toBeChecked();
  await expect(other.getByRole('radio', { name: /older.json.*older/ })).toBeVisible();
  await expectAccessible(other);
  await add(other);
  await expect(other).toHaveURL(/#\/play/);
  await openPart(other, 'Notes');
  await expect(other.getByLabel('Notes', { exact: true })).toHaveValue('Found the key.');
});

test('stat blocks are pasted into an encounter, and a character copies out as one', async ({
  page,
}) => {
  const block = await readFile(path('cases/statblock.txt'), 'utf8');
  const paste = async (text: string) => {
    await page.getByLabel('Or paste its text').fill(text);
    await tap(page, 'Read text');
  };
  await page.goto('./#/fight');
  await tap(page, 'New encounter', 'Add combatants', 'Paste a stat block');
  await paste('INT 3 REF 6 DEX 5 TECH 2 COOL 4 WILL 4');
  await expect(page.getByRole('alert').filter({ hasText: 'Cyberpunk RED' })).toBeVisible();
  await paste(`${block}\n${block.replace('Pim Varga', 'Lookout x2')}`);
  await expectAccessible(page);
  await tap(page, 'Raise How many of Pim Varga', 'Add 4 NPCs');
  await expect(page.getByText('4 combatants so far')).toBeVisible();

  await page.goto('./#/import');
  await paste(block);
  await add(page);
  await page.getByRole('link', { name: 'Sheet', exact: true }).click();
  await tap(page, 'Copy as a stat block');
  await expect(page.getByLabel('Stat block', { exact: true })).toHaveValue(
    /Finch 6 \[gun; skill Handgun/,
  );
});

test('weapons pasted into an encounter go on to Import, and blocks can then name them', async ({
  page,
}) => {
  const paste = async (text: string) => {
    await page.getByLabel('Or paste its text').fill(text);
    await tap(page, 'Read text');
  };
  const block = 'Razor Ganger (x3)\nREF 7, BODY 6, COOL 5\nWeapons: buzzsaw 9';
  const stocked = page.getByText('Buzzsaw 9 takes its numbers from the armoury.');
  await page.goto('./#/fight');
  await tap(page, 'New encounter', 'Add combatants', 'Paste a stat block');
  await paste('Name,Type,Damage,Shots,ROF,Range\nBuzzsaw 9,SMG,2d6+1,30,20,150');
  await tap(page, 'Open it in Import');
  await add(page);
  await expect(page).toHaveURL(/#\/armoury/);

  await page.goBack();
  await page.reload();
  await tap(page, 'Paste a stat block');
  await paste(block);
  await expect(stocked).toBeVisible();
  await tap(page, 'Set the blanks to 5');
  await expect(page.getByText('Enter them to add')).toBeHidden();
  await tap(page, 'Add 3 NPCs');
  await expect(page.getByText('3 combatants so far')).toBeVisible();

  await page.goto('./#/import');
  await page.reload();
  await paste(block);
  await expect(stocked).toBeVisible();
});
