import type { DamageRulesId } from '../../rules/contracts/table';
import { startersFor } from '../../rules/registry';
import { reportUnloaded } from '../app/lazy';
import { replaceWith } from '../app/route';
import { run } from '../app/run';
import { keepStorage } from '../device/install';

let isCreating = false;

/** A blank character opens on its sheet, and a sample in Play. */
export async function create(damage: DamageRulesId, which: 'blank' | 'sample'): Promise<void> {
  // The starters take a moment to load, which is long enough for a second tap.
  if (isCreating) return;
  isCreating = true;
  const starters = await startersFor(damage).catch(reportUnloaded);
  if (starters) {
    const starter = which === 'blank' ? { name: '', sheet: starters.blank } : starters.sample;
    await run({ type: 'createCharacter', starter, damage }, () =>
      replaceWith(which === 'blank' ? 'sheet' : 'play'),
    );
    keepStorage();
  }
  isCreating = false;
}
