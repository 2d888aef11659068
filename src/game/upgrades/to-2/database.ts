// What only a database holds, from format 1 to 2.
import type { LogEntry } from '../../log';
import type { RowsByStore } from '../upgrade';
import { upgradeRecords } from './records';
import { type OldStep, upgradeSteps } from './steps';

const REMEMBERED = 'remembered';

export function upgradeDatabase(stores: RowsByStore): RowsByStore {
  const { preferences = [], undo = [], log = [], ...shelves } = stores;
  const entries = log as LogEntry[];
  const preferred = preferences as { id: string; value: unknown }[];
  const preference = (key: string, type: string): unknown =>
    preferred.find(({ id, value }) => id === key && typeof value === type)?.value;

  const phone = {
    id: '',
    seq: Math.max(0, ...entries.map(({ seq }) => seq)),
    character: preference('character', 'string'),
    fight: preference('fight', 'string'),
    backedUp: preference('backedUp', 'number'),
  };
  const habits = preferred
    .filter(({ id }) => id.startsWith(REMEMBERED))
    .map(({ id, value }) => ({ id: id.slice(REMEMBERED.length), actions: value }));
  const steps = upgradeSteps(undo as OldStep[], entries, shelves);
  return { ...upgradeRecords(shelves), habits, phone: [phone], log, ...steps };
}
