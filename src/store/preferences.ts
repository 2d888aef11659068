// What this phone remembers for convenience. None of it is undone, backed up or shared.
import * as v from 'valibot';
import { recall, write } from './memory';

export const ValuesSchema = v.record(
  v.string(),
  v.union([v.string(), v.number(), v.null(), v.array(v.string())]),
);

const SCHEMAS = {
  /** The character in Play. */
  character: v.string(),
  /** The encounter or the joined board on the Fight screen. */
  fight: v.string(),
  /** When the last backup was made, in milliseconds. */
  backedUp: v.number(),
  /** The settings of each of one fighter's actions. */
  remembered: v.record(v.string(), ValuesSchema),
};

export type Preferences = { [Key in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Key]> };

/** `owner` keeps one fighter's preference apart from another's. */
export async function preference<Key extends keyof Preferences>(
  key: Key,
  owner = '',
): Promise<Preferences[Key] | undefined> {
  const [stored] = await recall('preferences', [key + owner]);
  const value = (stored as { value: unknown } | undefined)?.value;
  return v.is(SCHEMAS[key], value) ? (value as Preferences[Key]) : undefined;
}

export async function prefer<Key extends keyof Preferences>(
  key: Key,
  value: Preferences[Key],
  owner = '',
): Promise<void> {
  const record = { id: key + owner, value };
  await write('preferences', [record]);
}

export async function forget(key: keyof Preferences, owners: string[]): Promise<void> {
  const ids = owners.map((owner) => key + owner);
  await write('preferences', [], ids);
}
