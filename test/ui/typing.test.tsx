// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/preact';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { activeCharacter } from '../../src/game/snapshot';
import { startersFor } from '../../src/rules/registry';
import { store } from '../../src/ui/app/phone';
import { outbox, run } from '../../src/ui/app/run';
import { useEdits } from '../../src/ui/app/useEdits';
import { NumberField } from '../../src/ui/parts/NumberField';

const stored = () => activeCharacter(store.snapshot);
const labels = () => store.snapshot.steps.map(({ label }) => label);

function Ref() {
  const [{ sheet }, edit] = useEdits(stored(), { kind: 'characters' });
  const set = (REF) =>
    edit('Edited REF', (old) => ({ ...old, sheet: { ...sheet, stats: { ...sheet.stats, REF } } }));
  return (
    <>
      <NumberField label="REF" value={sheet.stats.REF} min={1} max={30} onChange={set} />
      <output>{sheet.stats.REF}</output>
    </>
  );
}

const type = (value) => fireEvent.input(screen.getByLabelText('REF'), { target: { value } });
const settle = () => act(() => outbox.tried);
async function pause() {
  vi.advanceTimersByTime(1000);
  await settle();
}

beforeEach(async () => {
  await store.refresh();
  const starter = (await startersFor('fnff3')).sample;
  await run({ type: 'createCharacter', starter, damage: 'fnff3' });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  render(<Ref />);
  fireEvent.click(document.body);
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

test('a number that is refused at its second digit writes nothing', async () => {
  const before = store.snapshot;
  type('3');
  await settle();
  expect(screen.getByRole('status').textContent).toBe('3');
  type('35');
  await pause();
  expect(screen.getByRole('status').textContent).toBe('9');
  expect(store.snapshot).toBe(before);
});

test('one whose first digit was stored in a pause leaves nothing to undo', async () => {
  const before = labels();
  type('3');
  await pause();
  type('35');
  await pause();
  expect([stored().sheet.stats.REF, labels()]).toEqual([9, before]);
});

test.each([
  ['a pause', pause],
  ['a tap elsewhere', () => fireEvent.click(document.body)],
  ['leaving the page', () => dispatchEvent(new Event('pagehide'))],
])('a sound number is stored by %s, in one commit', async (_, finish) => {
  const { seq } = store.snapshot.phone;
  type('1');
  type('12');
  await finish();
  await settle();
  expect([stored().sheet.stats.REF, store.snapshot.phone.seq]).toEqual([12, seq + 1]);
});
