// Arbitrary records, drawn from the schemas themselves so that a new field is covered at once.

import fc from 'fast-check';
import { checkRecord } from '../../../src/game/check';
import { SCHEMAS } from '../../../src/game/schemas';
import { BACKED_UP } from './support';

/** One to three records of every kind. */
export const anyPhone = fc
  .record(
    Object.fromEntries(
      BACKED_UP.map((kind) => {
        const record = arbitraryOf(SCHEMAS[kind])
          .map((raw) => checkRecord(kind, raw))
          .filter((checked) => checked.ok)
          .map((checked) => JSON.parse(JSON.stringify(checked.value)));
        return [
          kind,
          fc.uniqueArray(record, { minLength: 1, maxLength: 3, selector: (r) => r.id }),
        ];
      }),
    ),
  )
  .map(withOwners);

/** A condition, a portrait or a lone seat is only ever stored under a character's id. */
function withOwners(phone) {
  const owned = (list) =>
    list
      .slice(0, phone.characters.length)
      .map((record, index) => ({ ...record, id: phone.characters[index].id }));
  return {
    ...phone,
    conditions: owned(phone.conditions),
    portraits: owned(phone.portraits),
    loneSeats: owned(phone.loneSeats),
  };
}

function arbitraryOf(schema) {
  const bound = (type) => schema.pipe?.findLast((step) => step.type === type)?.requirement;
  const minLength = bound('length') ?? bound('min_length') ?? 0;
  const upTo = (few) => ({
    minLength,
    maxLength: bound('length') ?? Math.min(bound('max_length') ?? Infinity, minLength + few),
  });
  switch (schema.type) {
    case 'object':
      return fc.record(mapValues(schema.entries, arbitraryOf));
    case 'variant':
    case 'union':
      return fc.oneof(...schema.options.map(arbitraryOf));
    case 'array':
      return fc.array(arbitraryOf(schema.item), upTo(2));
    case 'tuple':
      return fc.tuple(...schema.items.map(arbitraryOf));
    case 'record':
      return fc.dictionary(arbitraryOf(schema.key), arbitraryOf(schema.value), { maxKeys: 2 });
    case 'optional':
      return fc.option(arbitraryOf(schema.wrapped), { nil: undefined });
    case 'nullable':
      return fc.option(arbitraryOf(schema.wrapped));
    case 'picklist':
      return fc.constantFrom(...schema.options);
    case 'literal':
      return fc.constant(schema.literal);
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'number':
      return fc.integer({ min: bound('min_value') ?? -99, max: bound('max_value') ?? 99 });
    case 'string':
      return bound('regex')
        ? fc.stringMatching(bound('regex'))
        : fc.string({ unit: 'binary', ...upTo(8) });
    default:
      throw new Error(`No arbitrary for a ${schema.type} schema yet.`);
  }
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
