// Every kind of stored record. The database and backups are both made from this list.
import type * as v from 'valibot';
import { CharacterSchema, StoredConditionSchema } from '../encounter/character';
import { EncounterSchema } from '../encounter/encounter';
import { PlayableTableSchema } from '../rules/catalogue';
import { SavedMapSchema } from '../rules/cyberpunk/hex/saved-map';
import { ArmouryItemSchema } from './armoury';
import { type Checked, check } from './check';
import { LINK_RECORDS } from './link-records';

export const SCHEMAS = {
  tables: PlayableTableSchema,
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

export function checkRecord<K extends Kind>(kind: K, raw: unknown): Checked<Records[K]> {
  return check(SCHEMAS[kind] as v.GenericSchema, raw) as Checked<Records[K]>;
}
