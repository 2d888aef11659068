// Every kind of stored record. The database and backups are both made from this list.
import * as v from 'valibot';
import { CharacterSchema, StoredConditionSchema } from '../encounter/character';
import { EncounterSchema } from '../encounter/encounter';
import { SavedMapSchema } from '../rules/cyberpunk/hex/saved-map';
import { TableSchema } from '../rules/table';
import { ArmouryItemSchema } from './armoury';
import { LINK_RECORDS } from './link-records';

export const SCHEMAS = {
  tables: TableSchema,
  characters: CharacterSchema,
  conditions: StoredConditionSchema,
  encounters: EncounterSchema,
  maps: SavedMapSchema,
  armoury: ArmouryItemSchema,
  ...LINK_RECORDS,
};

export type Kind = keyof typeof SCHEMAS;
export type Records = { [K in Kind]: v.InferOutput<(typeof SCHEMAS)[K]> };

export const KINDS = Object.keys(SCHEMAS) as Kind[];

export type Checked<K extends Kind> =
  { ok: true; record: Records[K] } | { ok: false; reason: string };

export function checkRecord<K extends Kind>(kind: K, raw: unknown): Checked<K> {
  const result = v.safeParse(SCHEMAS[kind], raw, { abortEarly: true });
  if (result.success) return { ok: true, record: result.output as Records[K] };
  const [issue] = result.issues;
  return { ok: false, reason: `${v.getDotPath(issue) ?? 'the record'}: ${issue.message}` };
}
