// Checking data against a schema, with what is wrong said in plain words.
import * as v from 'valibot';
import { numeral } from '../rules/core/numbers';
import type { Filed, Kind, Records } from './records';
import { SCHEMAS } from './schemas';
import type { Unreadable } from './snapshot';

export type Checked<Value> = { ok: true; value: Value } | { ok: false; reason: string };

const LONGEST_KEY = 24;
const KINDS_OF_VALUE: Record<string, string> = {
  number: 'a number',
  finite: 'a number',
  integer: 'a whole number',
  safe_integer: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};

/** The reason is a sentence. It never quotes a value, which may say anything. */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  raw: unknown,
): Checked<Value> {
  // Blanking the library's messages leaves only those that a schema was given by us.
  const result = v.safeParse(schema, raw, { abortEarly: true, message: '' });
  if (result.success) return { ok: true, value: result.output };
  const [issue] = result.issues;
  return { ok: false, reason: issue.message || `${placeOf(issue)} ${faultOf(issue)}.` };
}

export function checkRecord<K extends Kind>(kind: K, raw: unknown): Checked<Records[K]> {
  return check(SCHEMAS[kind] as v.GenericSchema, raw) as Checked<Records[K]>;
}

/** Those that something other than the app has spoilt. */
export function unreadableAmong(records: Filed[]): Unreadable[] {
  return records.flatMap(({ kind, record }) => {
    const checked = checkRecord(kind, record);
    return checked.ok ? [] : [{ kind, id: record.id, raw: record, reason: checked.reason }];
  });
}

function placeOf({ path }: v.BaseIssue<unknown>): string {
  const steps = path?.map(({ key }) =>
    typeof key === 'number' ? `row ${key + 1}` : String(key).slice(0, LONGEST_KEY),
  );
  return steps ? `“${steps.join(' › ')}”` : 'It';
}

function faultOf({ type, input, requirement }: v.BaseIssue<unknown>): string {
  const limit = numeral(Number(requirement));
  if (input === undefined) return 'is missing';
  if (type === 'min_value') return `is under ${limit}`;
  if (type === 'max_value') return `is over ${limit}`;
  if (type === 'max_length' || type === 'max_entries') return `is longer than ${limit}`;
  return `is not ${KINDS_OF_VALUE[type] ?? 'something that Firefight knows'}`;
}
